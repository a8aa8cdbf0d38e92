import { expect, test } from "vitest";
import { plainProgram, startHttpServer, startSseServer, startWith } from "./support.ts";

const text = { type: "string" };
const object = (properties, required = undefined) => ({ type: "object", properties, required });
const nested = (levels) => (levels === 0 ? text : object({ inner: nested(levels - 1) }));

const ODD_TOOLS = [
  { name: "good", inputSchema: object({ a: text }) },
  { name: "bare" },
  {
    name: "untyped",
    description: null,
    annotations: { readOnlyHint: "yes" },
    inputSchema: { properties: { a: text } },
  },
  { name: "untidy", inputSchema: { type: ["object", "null"], properties: [], required: true, $schema: 7 } },
  { name: "output", inputSchema: object({}), outputSchema: { type: "array", items: { $ref: "#/nowhere" } } },
  { name: "list", inputSchema: { type: "array" } },
  { name: "words", inputSchema: "none" },
  { name: "deep", inputSchema: nested(200) },
  { description: "It has no name." },
  null,
];

test.each([
  ["a program", async () => plainProgram(ODD_TOOLS)],
  ["an address", async () => ({ url: (await startSseServer(ODD_TOOLS)).url })],
])("an odd schema costs at most its own tool, at %s", async (_, start) => {
  const { rouse, run } = await startWith({ odd: await start() });
  const names = ["odd_bare", "odd_good", "odd_output", "odd_untidy", "odd_untyped"];
  const { results, turn_summary } = await run(...names.map((name) => ({ name, args: { a: name } })));
  expect(rouse.model.requests[0].tools).toEqual([...names, "finish"]);
  expect(results).toEqual(names.map((a) => JSON.stringify({ a })));
  expect(turn_summary.notices).toEqual([
    expect.stringContaining("the schema of odd_list does not describe an object"),
    expect.stringContaining("the schema of odd_words does not describe an object"),
    expect.stringContaining("the schema of odd_deep is nested too deeply"),
  ]);
});

test("so it does in the newest protocol, whose lists the client checks apart", async () => {
  const server = await startHttpServer({ good: () => "Good", odd: () => "Odd" }, { responseMode: "json" });
  server.rewrite = (body) => body.replace(/("name":"odd".*?"type":)"object"/, '$1"array"');
  const { results, turn_summary } = await (await startWith({ web: { url: server.url } })).run({ name: "web_good" });
  expect(server.headers.at(-1)["mcp-protocol-version"] >= "2026").toBe(true);
  expect([results, turn_summary.notices]).toEqual([["Good"], [expect.stringContaining("schema of web_odd")]]);
});

test("the model sees names that providers take, and the server gets its own", async () => {
  const rows = { type: "array", items: object({ "@odata.type": text }) };
  const inputSchema = object({ $filter: text, _filter: text, "page[size]": text, rows }, ["$filter"]);
  const { rouse, run } = await startWith({ graph: plainProgram([{ name: "find", inputSchema }]) });
  const args = { _filter_2: "a", _filter: "b", page_size_: "c", rows: [{ _odata_type: "d" }] };
  const { results } = await run({ name: "graph_find", args });
  const { parameters } = rouse.model.requests[0].body.tools[0].function;
  expect(Object.keys(parameters.properties)).toEqual(["_filter_2", "_filter", "page_size_", "rows"]);
  expect(parameters.required).toEqual(["_filter_2"]);
  expect(JSON.parse(results[0])).toEqual({
    $filter: "a",
    _filter: "b",
    "page[size]": "c",
    rows: [{ "@odata.type": "d" }],
  });
});

test.each(["anthropic", "openai", "google", "bedrock", "vertex"])("%s takes the tools of a server", async (kind) => {
  const inputSchema = object({ $filter: text, "page-size": { type: ["number", "string"] }, any: {}, free: object({}) });
  const mcp_servers = { graph: plainProgram([{ name: "find", inputSchema }, { name: "bare" }]) };
  const { rouse, run } = await startWith(mcp_servers);
  const access_profiles = { mcp: { allow: ["graph_*"] } };
  await rouse.restart({ config: { mcp_servers, access_profiles, providers: { local: rouse.model.provider(kind) } } });
  const { status, error, results } = await run({ name: "graph_find", args: { _filter: "a", page_size: 2 } });
  expect([status, error, results]).toEqual(["succeeded", null, ['{"$filter":"a","page-size":2}']]);
});

test("the tools are the same bytes in whatever order a server gives them, also after a restart", async () => {
  const listing = (order) =>
    order(["one", "two", "Three"]).map((name) => {
      const fields = order(["x-y", "x.y", "z"]);
      const choice = { type: "string", enum: order(["low", "high"]) };
      return { name, inputSchema: object(Object.fromEntries(fields.map((field) => [field, choice])), fields) };
    });
  const server = await startSseServer(listing((items) => items));
  const { rouse, run } = await startWith({ web: { url: server.url } });
  await run();
  server.tools = listing((items) => items.toReversed());
  await rouse.restart();
  await run();
  const [first, second] = rouse.model.requests.map(({ body }) => JSON.stringify(body.tools));
  expect(first).toContain("web_Three");
  expect(second).toBe(first);
});
