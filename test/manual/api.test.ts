import { expect, test } from "vitest";
import { createApp } from "../../src/http/app.ts";
import { webApp } from "../../src/http/web.ts";
import { startEngine } from "../support/engine.ts";
import { read, rowsIn, spansIn } from "./pages.ts";

test("the reference has the server's routes and no others", async () => {
  const { engine } = await startEngine();
  const routesOf = (app) => app.routes.map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, "{$1}")}`);
  // MCP's other two methods are there only to be refused as the protocol asks.
  const unlisted = ["ALL /*", "GET /mcp", "DELETE /mcp", ...routesOf(webApp())];
  const served = routesOf(createApp(engine, { host: "127.0.0.1", closing: new AbortController().signal }));
  const page = read("docs/reference/api.md");
  const listed = [
    ...rowsIn(page, "Operation").map(([, route]) => route),
    ...rowsIn(page, "Route").map(([route]) => route),
  ];
  expect(new Set(listed.flatMap(spansIn))).toEqual(new Set(served.filter((route) => !unlisted.includes(route))));
});
