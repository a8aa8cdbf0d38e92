import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { startEngine } from "../support/engine.ts";
import { startGitHub } from "../support/forges/github.ts";

export const FILES = {
  "sum.js": "module.exports = (a, b) => a - b;\n",
  "check.js": 'require("node:assert").equal(require("./sum.js")(2, 3), 5, "The sum is wrong");\n',
  ".gitignore": "ignored/\n",
};
export const MEND = "sed -i 's/a - b/a + b/' sum.js";
export const FIXER = { allow: ["shell", "write_file"], ask: ["open_pull_request"], repos: ["git/acme/*"], users: "*" };

export const shell = (command) => ({ name: "shell", args: { command } });
export const propose = (title = "Mend the sum", more = {}) => ({
  name: "open_pull_request",
  args: { title, body: "It subtracted.", ...more },
});

/** Makes these calls, one a step, and then answers with the last result. */
export const doing =
  (...calls) =>
  ({ step, messages }) =>
    calls[step] ? { calls: [calls[step]] } : { text: messages.at(-1).text };

/** One forge for the file. */
export function useForge(start = startGitHub) {
  const forge = {};
  beforeAll(async () => void Object.assign(forge, await start()));
  afterAll(() => forge.stop?.());
  return forge;
}

let serial = 0;

/** A new repository, an engine that may use it, and a task on it. */
export async function open(
  forge,
  { files = FILES, task = {}, profile = {}, config = {}, url = forge.url, ...options } = {},
) {
  const repo = await forge.repo(`app-${++serial}`, files);
  const whole = {
    forges: { git: { ...forge.config, url } },
    access_profiles: { fixer: { ...FIXER, ...profile } },
    ...config,
  };
  const rouse = await startEngine({ ...options, config: whole });
  const fields = { prompt: "Mend it.", cron: "@yearly", access_profile: "fixer", repo: `git/${repo}`, ...task };
  const { task_id } = await rouse.call("create_task", fields);
  function start(...calls) {
    if (calls.length > 0) rouse.model.script = doing(...calls);
    return rouse.call("run_task", { task_id });
  }
  return { rouse, repo, task_id, config: whole, start, run: async (...calls) => rouse.output(await start(...calls)) };
}

/**
 * Stands in front of a forge. `gate.watch` gets each request twice, as `{ method, path, passed }`: before the forge does,
 * and once it has answered. It may give a status to answer with instead.
 */
export async function startGate(target) {
  const gate = { url: "", watch: async (_request) => undefined };
  const server = createServer(async (request, response) => {
    const { method, url: path } = request;
    const body = await buffer(request).catch(() => undefined);
    const refused = await gate.watch({ method, path, passed: false });
    if (refused || !body) return void response.writeHead(refused ?? 400).end();
    const { host, connection, expect, "transfer-encoding": _, "content-length": __, ...headers } = request.headers;
    const reply = await fetch(target + path, { method, headers, body: body.length > 0 ? body : undefined });
    const bytes = Buffer.from(await reply.arrayBuffer());
    const status = (await gate.watch({ method, path, passed: true })) ?? reply.status;
    const kept = [...reply.headers].filter(([name]) => !/^(content-(length|encoding)|transfer-encoding)$/.test(name));
    response.writeHead(status, Object.fromEntries(kept)).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => new Promise((resolve) => server.close(resolve).closeAllConnections()));
  return Object.assign(gate, { url: `http://127.0.0.1:${server.address().port}` });
}
