/** The image is not built and the service is not started here: their files are held against the checkout. */

import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { schemaOf } from "../../src/config/check.ts";
import { sectionsWith } from "../../src/sections.ts";
import { check } from "./check.ts";
import { nameOf, resolve } from "./commands.ts";
import { filesIn, PAGES, pathOf, read } from "./pages.ts";

const examples = filesIn("examples");
const configs = examples.filter((file) => file.endsWith(".yaml") && !file.includes("manifest"));
const { bin } = JSON.parse(read("package.json"));

const TESTED_IN = {
  "agent.mjs": "test/library/examples.test.ts",
  "client.mjs": "test/library/examples.test.ts",
  "embed.mjs": "test/library/examples.test.ts",
  "journal.mjs": "test/plugins/kinds.test.ts",
  "tally.mjs": "test/plugins/loading.test.ts",
  "slack-app-manifest.yaml": "test/chat-apps/slack.test.ts",
  "morning-report.md": "test/declared/files.test.ts",
  Dockerfile: "test/manual/examples.test.ts",
  "rouse.service": "test/manual/examples.test.ts",
};

function expectServe(words) {
  const { command, unknown } = resolve(words);
  expect([nameOf(command), unknown]).toEqual(["rouse serve", []]);
}

test("every example has a test, and the manual names it", () => {
  const others = examples.filter((file) => !configs.includes(file)).map((file) => file.replace("examples/", ""));
  expect(others.toSorted()).toEqual(Object.keys(TESTED_IN).toSorted());
  for (const [name, file] of Object.entries(TESTED_IN)) expect(read(file)).toContain(name);
  const manual = PAGES.map(read).join("");
  expect(examples.filter((file) => !manual.includes(file))).toEqual([]);
});

test.each(configs)("%s passes the check", async (file) => {
  await expect(check(read(file))).resolves.toBeUndefined();
});

test("the Dockerfile copies files that exist, and has CI's newest Node, an init, and the program's entry, command and port", () => {
  const text = read("examples/Dockerfile");
  const all = (pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
  const copied = all(/^COPY (?!--from)(.*) \S+$/gm).flatMap((files) => files.split(" "));
  expect(copied).toEqual(
    expect.arrayContaining(["package.json", "package-lock.json", "tsconfig.json", "bundle.mjs", "src", "web"]),
  );
  expect(copied.filter((file) => !existsSync(pathOf(file)))).toEqual([]);
  expect(new Set(all(/^FROM node:(\d+)/gm))).toEqual(new Set([read(".ci/run").match(/nodejs=(\d+)/)[1]]));
  expect(JSON.parse(all(/^ENTRYPOINT (.*)/gm)[0])).toEqual(["tini", "--", "rouse"]);
  expect(all(/apt-get install ([^&]*)/g)[0].split(" ")).toContain("tini");
  expect(all(/ln -s \/app\/(\S+)/g)).toEqual([bin.rouse]);
  expectServe(JSON.parse(all(/^CMD (.*)/gm)[0]));
  const port = String(schemaOf(sectionsWith([])).parse({}).server.port);
  expect([...all(/^EXPOSE (.*)/gm), ...all(/:(\d+)\/healthz/g)]).toEqual([port, port]);
  expect(all(/^VOLUME (.*)/gm)).toEqual(all(/^ENV ROUSE_HOME=(.*)/gm));
});

test("the service starts the program's entry, in a home that it may write", () => {
  const lines = read("examples/rouse.service").split("\n");
  expect(lines.filter((line) => !/^(#.*|\[(Unit|Service|Install)\]|[A-Z]\w+=.*|)$/.test(line))).toEqual([]);
  const setting = (name) => lines.find((line) => line.startsWith(`${name}=`)).slice(name.length + 1);
  const [, , entry, ...words] = setting("ExecStart").split(" ");
  expect(entry).toBe(`/opt/rouse/${bin.rouse}`);
  expectServe(words);
  expect(setting("Environment")).toBe(`ROUSE_HOME=/var/lib/${setting("StateDirectory")}`);
});
