/** From the list of operations, as the routes themselves are. */
import { z } from "zod";
import type { Operation } from "../../src/engine/core/operation.ts";
import { successOf } from "../../src/http/openapi.ts";
import { argumentBlocks } from "../arguments.ts";
import { code, contents, escaped, type Groups, grouped, linkTo, table } from "../markdown.ts";
import { LENIENCE, REMARKS } from "../meanings.ts";
import { Results } from "../objects.ts";
import type { Page } from "../page.ts";

/** By the part of the path after /v1/. */
const GROUPS: Groups = {
  Tasks: /^(tasks(?!.*trials)|task-options|schedules)/,
  Runs: /^runs/,
  Trials: /trials/,
  Events: /^(event|triggers)/,
  "Approvals and questions": /^(approvals|grants|questions)/,
  "Chats and channels": /^(conversations|link|channels)/,
  Knowledge: /^(documents|knowledge|ingests)/,
  Goals: /^goals/,
  "Overview and usage": /^(overview|usage)/,
  "Tools for outside agents": /^tools/,
  "Users, tokens and teams": /^(me$|users|tokens|teams|sign-in|identities)/,
  Administration: /^(admin|models|mcp-logins)/,
};

const CALLERS: Record<Operation["audience"], [who: string, meaning: string]> = {
  tool: ["People and agents", "Any person, and an agent whose access profile allows the tool of that name."],
  everyone: ["Any token", "Any person or agent. The call acts as an agent, even with a person's token."],
  people: ["People", "Any person. An agent's token is refused."],
  admins: ["Admins", "An admin, with their own token."],
};

/** The routes that are no operation. A test holds them to the server. */
const OTHER_ROUTES = [
  ["`GET /healthz`", "Anyone", "Answers 200, or 503 while the database is away or SQLite's disk is full."],
  ["`GET /openapi.json`", "Anyone", "Describes the routes and all their fields, as OpenAPI 3.1."],
  ["`GET /metrics`", "Admins", "Gives the [metrics](metrics.md) in Prometheus's format."],
  ["`GET /v1/stream`", "People", "Sends your messages, cards and approvals [as they happen](../api.md)."],
  ["`POST /mcp`", "Any token", "Offers the tools over [MCP](../mcp.md)."],
  ["`POST /hooks/{name}`", "The source's secret", "Takes a [webhook](../webhooks.md)."],
  ["`POST /v1/session`", "Anyone", "Signs a browser in, with `token` or the `code` of a sign-in link."],
  ["`DELETE /v1/session`", "Anyone", "Signs a browser out."],
  ["`GET /v1/sign-in`", "Anyone", "Gives `oidc`: the address where [single sign-on](../sign-in.md) begins, or null."],
  ["`GET /v1/sign-in/oidc`", "Anyone", "Sends a browser to the identity provider. `next` is the page to come back to."],
  ["`GET /v1/sign-in/oidc/callback`", "Anyone", "Takes the browser back from the identity provider."],
];

export const api: Page = {
  file: "api.md",
  title: "API operations",
  blocks({ engine }) {
    const groups = grouped(engine.operations, ({ route }) => route.path.replace("/v1/", ""), GROUPS);
    const results = new Results(engine.operations);
    return [
      "Every operation of the HTTP API. [The HTTP API](../api.md) explains tokens, errors, paging and the stream.\n" +
        "An argument in `{ }` goes in the path. The others go in a JSON body for `POST` and `PATCH`, and in the query for `GET` and `DELETE`.",
      contents([...Object.keys(GROUPS), "Other routes", "Objects"]),
      LENIENCE,
      table(["Open to", "Who that is"], Object.values(CALLERS)),
      ...groups.flatMap(([heading, operations]) => [
        `## ${heading}`,
        table(["Operation", "Route", "Open to"], operations.map(summaryRow)),
        ...operations.flatMap((operation) => operationBlocks(operation, results)),
      ]),
      "## Other routes",
      table(["Route", "Open to", "What it does"], OTHER_ROUTES),
      "A [plugin](../plugins.md) of your own adds its routes under `/v1/plugins/ID`.",
      "## Objects",
      "Times are ISO 8601, in UTC. A task's own settings are explained under [Task fields](task-fields.md).",
      ...results.blocks(),
    ];
  },
};

function routeOf({ route }: Operation): string {
  return code(`${route.method} ${route.path}`);
}

function summaryRow(operation: Operation): string[] {
  const { name, audience } = operation;
  return [linkTo(name, code(name)), routeOf(operation), CALLERS[audience][0]];
}

function operationBlocks(operation: Operation, results: Results): string[] {
  const { name, description, input, maxMegabytes } = operation;
  return [
    `### ${name}`,
    routeOf(operation),
    escaped(description) + (maxMegabytes ? ` The request may be up to ${maxMegabytes} MB.` : ""),
    ...argumentBlocks(name, z.toJSONSchema(input, { io: "input", unrepresentable: "any" })),
    `It answers ${successOf(operation)} with ${results.of(operation)}.`,
    REMARKS[name] ?? "",
  ];
}
