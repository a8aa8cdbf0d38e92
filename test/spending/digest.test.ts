import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { decide, pending } from "../approvals/support.ts";
import { until } from "../notices/support.ts";
import { calling } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { noBubblewrap } from "../workspace/support.ts";

const example = parse(readFileSync(new URL("../../examples/digest.yaml", import.meta.url), "utf8"));
const noCurl = spawnSync("/usr/bin/curl", ["--version"]).status !== 0;

/** Serves `pages`, and takes what is posted as Slack does. */
async function startSite(pages) {
  const posts = [];
  const server = createServer(async (request, response) => {
    if (request.method === "POST") posts.push(await text(request));
    const body = request.method === "POST" ? "ok" : pages[request.url];
    response.writeHead(body ? 200 : 503).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, posts };
}

function editor({ prompt }) {
  const news = prompt.match(/Release \d/g);
  return news ? { text: `Out now: ${news.join(", ")}` } : calling("finish", { outcome: "nothing_to_report" });
}

test.skipIf(noBubblewrap || noCurl)("the digest example posts news on weekdays, and is otherwise silent", async () => {
  const pages = { "/news": "Release 1\n", "/about?a=1&b=2": "Visitors: 1\n" };
  const { url, posts } = await startSite(pages);
  const env = {
    SLACK_WEBHOOK_URL: `${url}/slack`,
    PAGES: Object.keys(pages)
      .map((path) => url + path)
      .join(" "),
  };
  const config = { ...example, prices: { "local/test": { input: 1, output: 2 } } };
  let modelFails = false;
  const script = (request) => (modelFails ? { status: 400 } : editor(request));
  const rouse = await startEngine({ config, env, script, at: "2027-03-03T06:00:00Z" });
  const [{ task_id }] = (await rouse.call("list_tasks")).items;
  async function morning(day, meanwhile = async () => {}) {
    const time = `2027-03-${day}T07:30:00.000Z`;
    expect((await rouse.call("get_task", { task_id })).next_fire_at).toBe(time);
    rouse.advanceTo(time);
    await expect.poll(async () => (await rouse.runs()).at(-1)?.scheduled_for).toBe(time);
    await meanwhile();
    const output = await rouse.output((await rouse.runs()).at(-1));
    // If the clock moved before the channel's answer is recorded, the notice would be sent again.
    await until(rouse, output, ...output.deliveries.map(() => ({ status: "delivered" })));
    return output;
  }

  await morning("03", async () => decide(rouse, await pending(rouse), "approve", { always: true }));
  expect(posts.at(-1)).toContain("Out now: Release 1");
  expect(rouse.model.requests[0].prompt).toContain(`New on ${url}/news:`);
  posts.length = 0;

  expect(await morning("04")).toMatchObject({ skip_reason: "precheck", tokens: { total: 0 }, deliveries: [] });
  expect(rouse.model.requests).toHaveLength(1);

  pages["/about?a=1&b=2"] = "Visitors: 2\n";
  expect(await morning("05")).toMatchObject({ outcome: "nothing_to_report", deliveries: [] });

  Object.assign(pages, { "/news": "Release 2\nRelease 1\n", "/about?a=1&b=2": undefined });
  expect(await morning("08")).toMatchObject({ error_kind: "precheck" });
  expect(posts).toEqual([expect.stringContaining("503")]);

  pages["/about?a=1&b=2"] = "Visitors: 2\n";
  expect(await morning("09")).toMatchObject({ final_answer: "Out now: Release 2" });
  expect(posts.slice(1)).toEqual([expect.stringContaining("Out now: Release 2")]);

  pages["/news"] = "Release 3\nRelease 2\nRelease 1\n";
  modelFails = true;
  expect(await morning("10")).toMatchObject({ error_kind: "provider" });
  modelFails = false;
  expect(await morning("11")).toMatchObject({ final_answer: "Out now: Release 3" });
});
