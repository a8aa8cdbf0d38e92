import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { calling } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { startOtherServer } from "../support/http.ts";
import { noBubblewrap } from "../workspace/support.ts";
import { FAIL, sh } from "./support.ts";

const example = readFileSync(new URL("../../examples/monitor.yaml", import.meta.url), "utf8");

/** Follows the prompt's steps, and knows only what the prompt and the tools say. */
function monitor({ prompt, messages }) {
  const [file] = prompt.match(/\$ROUSE_STATE\S+/);
  const [seen, page, written] = messages.flatMap(({ role, text }) => (role === "tool" ? [text] : []));
  if (!seen) return sh(`cat ${file}`);
  if (!page) return calling("fetch_url", { url: prompt.match(/http\S+/)[0] });
  const news = page.match(/Release \d/g).filter((item) => !seen.includes(item));
  if (news.length === 0) return calling("finish", { outcome: "nothing_to_report" });
  return written ? { text: news.join(", ") } : sh(`echo '${news.join("\n")}' >>${file}`);
}

test.skipIf(noBubblewrap)("the monitor example reports each item once, through a restart and a failure", async () => {
  let [page, failing] = ["", false];
  const url = await startOtherServer((_, response) => response.setHeader("content-type", "text/plain").end(page));
  const config = parse(example.replace("https://example.com", url).replace("example.com", "127.0.0.1"));
  const script = (request) => (failing && request.step === 3 ? FAIL : monitor(request));
  const rouse = await startEngine({ config, script });
  const [{ task_id }] = (await rouse.call("list_tasks")).items;
  async function look(content, fails = false) {
    [page, failing] = [content, fails];
    return rouse.output(await rouse.call("run_task", { task_id }));
  }
  expect(await look("Release 1, Release 2")).toMatchObject({ final_answer: "Release 1, Release 2" });
  expect(await look("Release 1, Release 2")).toMatchObject({ outcome: "nothing_to_report" });
  await rouse.restart();
  expect(await look("Release 3, Release 2", true)).toMatchObject({ error_kind: "provider" });
  expect(await look("Release 3, Release 2")).toMatchObject({ final_answer: "Release 3" });
  expect(await look("Release 1, Release 3")).toMatchObject({ outcome: "nothing_to_report" });
});
