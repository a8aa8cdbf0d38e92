import { expect, test } from "vitest";
import { postgres } from "../support/databases.ts";
import { startProgram } from "../support/program.ts";
import { startReceiver, until } from "./support.ts";

const KEY = "abcdefghijklmnopqrstuvwx";

test("the commands try a channel, name it in a task and show its deliveries", async () => {
  const receiver = await startReceiver(({ path }) => path.includes("gone") && { status: 404, body: `No ${path}` });
  const slack = (name) => ({ kind: "slack", url: `${receiver.url}/services/${name}/${KEY}` });
  const rouse = await startProgram({ config: { channels: { team: slack("T0"), old: slack("gone") } } });
  expect((await rouse.run(["channel", "list"])).stdout).toMatch(/team +slack +no/);
  expect(await rouse.run(["channel", "test", "team"])).toMatchObject({ code: 0, stdout: "Delivered to team.\n" });
  const refusal = "HTTP 404: No /[redacted]";
  expect(await rouse.run(["channel", "test", "old"])).toMatchObject({
    code: 1,
    stdout: `Not delivered to old. ${refusal}\n`,
  });

  const run = await rouse.json([
    "task",
    "create",
    "Hi.",
    "--run-at",
    "now",
    "--notify",
    "team",
    "--notify",
    "old",
    "--wait",
  ]);
  await until(rouse, run, { status: "delivered" }, { status: "failed" });
  expect(JSON.stringify(receiver.requests.map(({ json }) => json))).toContain(`${rouse.url}/runs/${run.run_id}`);
  const { stdout } = await rouse.run(["run", "show", run.run_id]);
  expect(stdout).toMatch(/answer to team: delivered\s+answer to old: failed\s+HTTP 404/);
  const { stderr } = await rouse.stop();
  expect(stderr).toContain("a notice was not delivered");
  expect(stderr).not.toContain(KEY);
});

test.skipIf(postgres.skip)("two machines send each notice once, and one sends what the other left", async () => {
  let down = false;
  const receiver = await startReceiver(() => down && { status: 502 });
  const config = { channels: { hook: receiver.hook({ default_for: "admin" }) } };
  const first = await startProgram({ database: postgres, config });
  const second = await first.addNode().start();
  const { task_id } = await first.call("create_task", { prompt: "Hi.", cron: "@yearly", mode: "parallel" });
  const runs = await Promise.all(
    Array.from({ length: 20 }, (_, n) => [first, second][n % 2].call("run_task", { task_id })),
  );
  for (const run of runs) await until(first, run, { status: "delivered", attempts: 1 });
  expect(receiver.requests.map(({ json }) => json.data.run_id).sort()).toEqual(runs.map(({ run_id }) => run_id).sort());

  await second.stop();
  down = true;
  const run = await first.call("run_task", { task_id });
  await until(first, run, { status: "pending", error: "HTTP 502" });
  await first.stop();
  down = false;
  await until(await second.start(), run, { status: "delivered" });
});
