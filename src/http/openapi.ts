/** The OpenAPI 3.1 description, derived from the operations. */

import { z } from "zod";
import { type ErrorCode, httpStatusOf } from "../base/errors.ts";
import type { JsonSchema } from "../base/input/json-schema.ts";
import { DESCRIPTION, VERSION } from "../base/package.ts";
import { hasBody, KEY_HEADER, LONGEST_KEY, PATH_FIELD, SESSION_PATH, STREAM_PATH } from "../client/protocol.ts";
import type { Operation } from "../engine/core/operation.ts";
import { proof } from "./session.ts";

type Schemas = Record<string, JsonSchema>;

const errorView = z
  .object({
    error: z.object({
      code: z.enum(Object.keys(httpStatusOf) as ErrorCode[]),
      message: z.string(),
      field: z.string().optional(),
    }),
  })
  .meta({ id: "Error" });

const FAILURE = { $ref: "#/components/responses/Failure" };

const DOWNLOAD = { description: "The file", content: { "*/*": { schema: { type: "string", format: "binary" } } } };

const KEY = {
  name: KEY_HEADER,
  in: "header",
  required: false,
  description:
    "For 24 hours, a repeat with the same key, token and path gets the first successful reply, and has no effect. " +
    "It is a conflict if the body differs, or if that reply held a token or a code.",
  schema: { type: "string", maxLength: LONGEST_KEY },
};

const AUDIENCES = {
  tool: "Open to people, and to agents whose profile allows it.",
  everyone: "Open to people and agents.",
  people: "Open to people only.",
  admins: "Open to admins only.",
};

const HEALTH = {
  operationId: "get_health",
  description: "Fails as unavailable while the database is away or SQLite's disk is full.",
  security: [],
  responses: {
    200: json("The server is up", { type: "object", properties: { status: { const: "ok" } } }),
    default: FAILURE,
  },
};

const METRICS = {
  operationId: "get_metrics",
  description: `Metrics in Prometheus's text format. ${AUDIENCES.admins}`,
  responses: {
    200: { description: "The metrics", content: { "text/plain": { schema: { type: "string" } } } },
    default: FAILURE,
  },
};

const HOOK = {
  operationId: "deliver_webhook",
  description: "Takes a delivery for one of the configured webhook sources. The source's secret admits it.",
  security: [],
  parameters: [{ name: "name", in: "path", required: true, schema: { type: "string" } }],
  responses: {
    200: json("What became of it", {
      type: "object",
      properties: {
        outcome: { enum: ["accepted", "duplicate", "ignored"] },
        reason: { type: "string" },
        event_id: { type: ["string", "null"] },
      },
    }),
    default: FAILURE,
  },
};

const STREAM = {
  operationId: "stream",
  description: `The caller's messages, cards, approvals and ended chat turns, as they happen. ${AUDIENCES.people}`,
  parameters: [
    { name: "Last-Event-ID", in: "header", description: "Go on after this event", schema: { type: "integer" } },
    {
      name: "deltas",
      in: "query",
      description: "Also send chats' answers as they are written, as `delta` events with no id",
      schema: { type: "boolean" },
    },
  ],
  responses: {
    200: {
      description:
        "Server-sent events: `ready`, then `message` (a Message), `card` (a Card), `approval` (an Approval) and `turn` (a Turn)",
      content: { "text/event-stream": { schema: { type: "string" } } },
    },
    default: FAILURE,
  },
};

function describeSession(): object {
  const empty = { type: "object" };
  return {
    post: {
      operationId: "start_session",
      description: "Signs a browser in: sets a cookie that stands in for the token.",
      security: [],
      requestBody: json("One of the two", convert(proof, "input", {})),
      responses: { 201: json("The cookie is set", empty), default: FAILURE },
    },
    delete: {
      operationId: "end_session",
      description: "Signs a browser out.",
      security: [],
      responses: { 200: json("The cookie is worthless", empty), default: FAILURE },
    },
  };
}

export function successOf({ effect }: Operation): 200 | 201 {
  return effect === "create" ? 201 : 200;
}

export function describeApi(operations: readonly Operation[]): object {
  const schemas: Schemas = {};
  const paths: Record<string, object> = {
    "/healthz": { get: HEALTH },
    "/metrics": { get: METRICS },
    "/hooks/{name}": { post: HOOK },
    [STREAM_PATH]: { get: STREAM },
    [SESSION_PATH]: describeSession(),
  };
  for (const operation of operations) {
    const { method, path } = operation.route;
    paths[path] = { ...paths[path], [method.toLowerCase()]: describeOperation(operation, schemas) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Rouse", version: VERSION, description: DESCRIPTION },
    security: [{ token: [] }],
    paths,
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      responses: { Failure: json("What went wrong", convert(errorView, "output", schemas)) },
      schemas,
    },
  };
}

function describeOperation(operation: Operation, schemas: Schemas): object {
  const { name, description, audience, route, input, output } = operation;
  const { properties = {}, required = [] } = convert(input, "input", schemas);
  const inPath = [...route.path.matchAll(PATH_FIELD)].map(([, field]) => field);
  const inBody = (field: string): boolean => hasBody(route) && !inPath.includes(field);
  const fields = Object.entries(properties);
  const parameters = fields
    .filter(([field]) => !inBody(field))
    .map(([field, schema]) => ({
      name: field,
      in: inPath.includes(field) ? "path" : "query",
      required: inPath.includes(field) || required.includes(field),
      schema,
    }));
  const body = {
    type: "object",
    properties: Object.fromEntries(fields.filter(([field]) => inBody(field))),
    required: required.filter(inBody),
    additionalProperties: false,
  };
  return {
    operationId: name,
    description: `${description} ${AUDIENCES[audience]}`,
    parameters: route.method === "POST" ? [...parameters, KEY] : parameters,
    ...(fields.length > parameters.length && {
      requestBody: { ...json("The input", body), required: body.required.length > 0 },
    }),
    responses: {
      [successOf(operation)]:
        output instanceof z.ZodFile ? DOWNLOAD : json("The result", convert(output, "output", schemas)),
      default: FAILURE,
    },
  };
}

/** Adds each part that has an id to `schemas`, and refers to it there. */
function convert(schema: z.ZodType, io: "input" | "output", schemas: Schemas): JsonSchema {
  // Wrapped, so that a schema with an id is a reference at the top as well.
  const { $defs, properties } = z.toJSONSchema(z.object({ schema }), { io, unrepresentable: "any" });
  const [converted, parts] = JSON.parse(JSON.stringify([properties?.schema, $defs]), (key, value) => {
    if (key === "$ref") return value.replace("#/$defs/", "#/components/schemas/");
    // A later release may add fields to a result, and a generated client should accept them.
    return io === "output" && key === "additionalProperties" && value === false ? undefined : value;
  });
  Object.assign(schemas, parts);
  return converted;
}

function json(description: string, schema: object): object {
  return { description, content: { "application/json": { schema } } };
}
