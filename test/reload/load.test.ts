import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { steps } from "../approvals/support.ts";
import { plainProgram } from "../mcp-servers/support.ts";
import { startReceiver } from "../notices/support.ts";
import { onEachDatabase } from "../runs/support.ts";
import { scratchFolder, startEngine } from "../support/engine.ts";

const MINUTES = 20;
const RELOADS_A_MINUTE = 5;

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

onEachDatabase("a hundred reloads under load", (database) => {
  test("lose and double no fire, and leave no process, timer or connection", async () => {
    const [folder, receiver] = [scratchFolder(), await startReceiver()];
    const pidsOf = (name) => readFileSync(join(folder, name), "utf8").trim().split("\n").map(Number);
    function server(name, version) {
      const { command, args } = plainProgram([{ name: "echo", inputSchema: { type: "object" } }]);
      writeFileSync(join(folder, name), "", { flag: "a" });
      const noting = ["-c", `echo $$ >> "$0"; exec "$@"`, join(folder, name), command, ...args];
      return { command: "sh", args: noting, env: { VERSION: `v${version}` } };
    }
    const configOf = (n) => ({
      jobs: { concurrency: 2 + (n % 3) },
      mcp_servers: { steady: server("steady", 0), moving: server("moving", Math.floor(n / 20)) },
      channels: { steady: receiver.hook(), [`hook${n}`]: receiver.hook() },
      // A task changes over to a new profile in the reload that adds it. A run at work may still have an earlier one.
      access_profiles: {
        ...Object.fromEntries(
          Array.from({ length: 8 }, (_, back) => [`profile${n - back}`, { allow: ["list_tasks"] }]),
        ),
        standard: { allow: ["steady_*", "moving_*"] },
      },
      tasks: {
        declared: [
          { name: "same", prompt: "Call.", cron: "* * * * *", mode: "parallel", notify: ["steady"] },
          { name: "edited", prompt: `Work ${n}.`, cron: "* * * * *", mode: "parallel", access_profile: `profile${n}` },
        ],
      },
    });
    const calls = steps([{ name: "steady_echo" }, { name: "moving_echo" }]);
    const script = (request) => (request.prompt === "Call." ? calls(request) : { text: "Done." });
    const rouse = await startEngine({ database, config: configOf(0), script });
    await rouse.call("create_task", { prompt: "Plain.", cron: "* * * * *", mode: "parallel" });
    const { items: tasks } = await rouse.call("list_tasks");
    const began = rouse.clock.now();
    const settled = async (count) => {
      const ended = () => rouse.db.selectFrom("runs").select("id").where("finished_at", "is not", null).execute();
      await expect.poll(ended).toHaveLength(count * tasks.length);
      // Or the next move of the clock would time an attempt out.
      const delivered = rouse.db.selectFrom("deliveries").select("id").where("status", "=", "delivered");
      await expect.poll(() => delivered.execute()).toHaveLength(count);
    };
    const sockets = () => process.getActiveResourcesInfo().filter((kind) => /TCP|Pipe|Process/.test(kind)).length;

    let early = { timers: 0, sockets: 0 };
    for (let minute = 1, n = 0; minute <= MINUTES; minute++) {
      for (let each = 0; each < RELOADS_A_MINUTE; each++) {
        if (each === minute % RELOADS_A_MINUTE) rouse.advance(60_000);
        if (++n % 7 > 0) await rouse.reload(configOf(n));
        else await expect(rouse.reload({ tasks: { declared: [{ name: "same" }] } })).rejects.toThrow("prompt");
      }
      await settled(minute);
      if (minute === 3) early = { timers: rouse.clock.timers.length, sockets: sockets() };
    }

    const due = Array.from({ length: MINUTES }, (_, n) => [began + (n + 1) * 60_000, "succeeded", null]);
    for (const task of tasks) {
      const runs = await rouse.runs(task);
      expect(runs.map((run) => [Date.parse(run.scheduled_for), run.status, run.error])).toEqual(due);
    }
    expect(await receiver.got(MINUTES)).toHaveLength(MINUTES);
    expect(pidsOf("steady")).toHaveLength(1);
    expect(pidsOf("moving").length).toBeGreaterThanOrEqual(5);
    await expect.poll(() => pidsOf("moving").filter(isAlive).length).toBeLessThanOrEqual(1);
    await expect.poll(() => rouse.clock.timers.length).toBeLessThanOrEqual(early.timers);
    // The pools of the database and the model may have grown to their limits.
    await expect.poll(sockets).toBeLessThanOrEqual(early.sockets + 15);
    await rouse.reload({});
    await expect.poll(() => [...pidsOf("steady"), ...pidsOf("moving")].filter(isAlive)).toEqual([]);
  });
});
