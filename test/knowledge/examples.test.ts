import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { calling } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { startOtherServer } from "../support/http.ts";
import { startProgram } from "../support/program.ts";
import { eventsOf, folderWith, resultsIn } from "./support.ts";

const example = (name) => readFileSync(new URL(`../../examples/${name}`, import.meta.url), "utf8");

/** Follows the prompt's steps, and knows only what the prompt and the tools say. */
function monitor(request) {
  const [path] = request.prompt.match(/monitor\/\S+\.md/);
  const [note, page, written] = resultsIn(request);
  if (!note) return calling("kb_read", { path });
  if (!page) return calling("fetch_url", { url: request.prompt.match(/http\S+/)[0] });
  const { text = "", version = 0 } = JSON.parse(note);
  const news = page.match(/Release \d/g).filter((item) => !text.includes(item));
  if (news.length === 0) return calling("finish", { outcome: "nothing_to_report" });
  return written ? { text: news.join(", ") } : calling("kb_write", { path, version, text: [text, ...news].join("\n") });
}

test("the monitor example reports no item twice, also after a restart", async () => {
  let page = "";
  const url = await startOtherServer((_, response) => response.setHeader("content-type", "text/plain").end(page));
  const config = parse(example("monitor.yaml").replace("https://example.com", url).replace("example.com", "127.0.0.1"));
  const rouse = await startEngine({ config, script: monitor });
  const [{ task_id }] = (await rouse.call("list_tasks")).items;
  async function look(content) {
    page = content;
    return rouse.output(await rouse.call("run_task", { task_id }));
  }
  expect(await look("Release 1, Release 2")).toMatchObject({ final_answer: "Release 1, Release 2" });
  expect(await look("Release 1, Release 2")).toMatchObject({ outcome: "nothing_to_report" });
  await rouse.restart();
  expect(await look("Release 3, Release 2")).toMatchObject({ final_answer: "Release 3" });
  expect(await look("Release 1, Release 3")).toMatchObject({ outcome: "nothing_to_report" });
});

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
