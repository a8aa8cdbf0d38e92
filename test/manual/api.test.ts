import { expect, test } from "vitest";
import { createApp } from "../../src/http/app.ts";
import { webApp } from "../../src/http/web.ts";
import { startEngine } from "../support/engine.ts";
import { read, rowsIn, spansIn } from "./pages.ts";

const page = read("docs/api.md");
const AUDIENCES = {
  "For people and agents": "tool",
  "For outside agents": "everyone",
  "For people": "people",
  "For admins": "admins",
};

/** A lone method has the next path. A lone path has the method before it, and a lone last part also the path. */
function routesIn(cell) {
  let [method, path] = ["", ""];
  return spansIn(cell).map((span, index, spans) => {
    const written = span.match(/\/.*/)?.[0] ?? spans[index + 1].match(/\/.*/)[0];
    method = span.match(/^[A-Z]+/)?.[0] ?? method;
    path = /^\/[\w-]+$/.test(span) ? path.replace(/\/[^/]+$/, span) : written;
    return `${method} ${path}`;
  });
}

test("docs/api.md has the operations and no others, each with its route and audience", async () => {
  const { engine } = await startEngine();
  const listed = page.split(/^#+ /m).flatMap((section) => {
    const audience = AUDIENCES[section.split("\n")[0]];
    return rowsIn(audience ? section : "", "Route").flatMap(([routes, names]) =>
      spansIn(names.split(". ")[0]).map((name, index) => `${name}: ${routesIn(routes)[index]}, ${audience}`),
    );
  });
  const real = engine.operations.map(
    ({ name, route, audience }) => `${name}: ${route.method} ${route.path}, ${audience}`,
  );
  expect(listed.toSorted()).toEqual(real.toSorted());
});

test("docs/api.md has the server's routes and no others", async () => {
  const { engine } = await startEngine();
  const routesOf = (app) => app.routes.map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, "{$1}")}`);
  // MCP's other two methods are there only to be refused as the protocol asks.
  const unlisted = ["ALL /*", "GET /mcp", "DELETE /mcp", ...routesOf(webApp())];
  const served = routesOf(createApp(engine, { host: "127.0.0.1", closing: new AbortController().signal }));
  const inTables = rowsIn(page, "Route").flatMap(([routes]) => routesIn(routes));
  const inProse = spansIn(page).filter((span) => /^[A-Z]+ \//.test(span));
  expect(new Set([...inTables, ...inProse])).toEqual(new Set(served.filter((route) => !unlisted.includes(route))));
});
