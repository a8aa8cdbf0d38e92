import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test } from "vitest";
import { startHttp } from "../support/http.ts";

test("/openapi.json needs no token, is valid OpenAPI 3.1, and matches the operations", async () => {
  const { rouse, url } = await startHttp();
  const document = await (await fetch(`${url}/openapi.json`)).json();
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
  const { paths } = validator.resolveRefs();

  const { operations } = rouse.engine;
  const others = ["deliver_webhook", "get_health", "get_metrics", "stream", "start_session", "end_session"];
  const ids = Object.values(paths).flatMap((methods) => Object.values(methods).map((each) => each.operationId));
  expect(ids.sort()).toEqual([...operations.map(({ name }) => name), ...others].sort());
  for (const { name, route, effect, input, output } of operations) {
    const { operationId, parameters, requestBody, responses } = paths[route.path][route.method.toLowerCase()];
    const fieldsOf = (part) => Object.keys(part?.content["application/json"].schema.properties ?? {});
    expect(operationId).toBe(name);
    if (name === "get_run_file") {
      expect(responses[200].content["*/*"].schema.format).toBe("binary");
      continue;
    }
    const inputs = [...parameters.map((parameter) => parameter.name), ...fieldsOf(requestBody)];
    const key = route.method === "POST" ? ["Idempotency-Key"] : [];
    expect(inputs.sort(), name).toEqual([...Object.keys(input.shape), ...key].sort());
    expect(fieldsOf(responses[effect === "create" ? 201 : 200]), name).toEqual(Object.keys(output.shape));
  }

  expect(paths["/v1/runs/{run_id}"].get.parameters).toMatchObject([
    { name: "run_id", in: "path", required: true },
    { name: "wait_seconds", in: "query", required: false, schema: { maximum: 50 } },
  ]);
  expect(paths["/v1/tasks"].post.requestBody.content["application/json"].schema.required).toEqual(["prompt"]);
  expect(Object.keys(document.components.schemas)).toEqual(
    expect.arrayContaining(["Card", "Message", "Turn", "Error"]),
  );
});
