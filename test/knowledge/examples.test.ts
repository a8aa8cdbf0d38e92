import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { calling } from "../runs/support.ts";
import { startProgram } from "../support/program.ts";
import { eventsOf, folderWith, resultsIn } from "./support.ts";

const example = (name) => readFileSync(new URL(`../../examples/${name}`, import.meta.url), "utf8");

function reader(request) {
  const [, kb, query] = request.prompt.match(/knowledge base (\w+)\.[^"]*"(.+?)"/);
  const [hits, document] = resultsIn(request).map((text) => JSON.parse(text));
  if (!hits) return calling("kb_search", { kb, query });
  return document ? { text: document.text } : calling("kb_read", { kb, path: hits.items[0].path });
}

test("the ingest example finds what was ingested, and rests when nothing changed", async () => {
  const node = await startProgram({ config: parse(example("on-ingest.yaml")), script: reader });
  const folder = folderWith({ "rota.md": "Whoever is on call answers in an hour.", "lunch.md": "Lunch is at noon." });
  for (const _ of [1, 2]) await node.json(["kb", "ingest", "handbook", folder]);
  const events = () => eventsOf(node, "kb.ingest_finished");
  await expect.poll(events).toMatchObject([{ decisions: [{ fired: true }] }, { decisions: [{ stage: "when[0]" }] }]);
  const { run_id } = (await events())[0].decisions[0];
  const run = await node.call("get_task_run_output", { run_id, wait_seconds: 20 });
  expect(run.final_answer).toBe("Whoever is on call answers in an hour.");
});
