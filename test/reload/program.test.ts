import { expect, test } from "vitest";
import { startProgram } from "../support/program.ts";

test("SIGHUP and rouse reload apply the file, and a bad one leaves the server as it was", async () => {
  const rouse = await startProgram();
  const declared = (prompt) => ({ tasks: { declared: [{ name: "digest", prompt, cron: "@daily" }] } });
  const logged = (msg) => expect.poll(() => rouse.server.stderr).toContain(`"msg":"${msg}"`);
  rouse.configure(declared("First."));
  rouse.signal("SIGHUP");
  await logged("reloaded");

  rouse.configure({ jobs: { concurrency: "many" } });
  rouse.signal("SIGHUP");
  await logged("the reload was refused, and nothing has changed");
  expect(await rouse.run(["reload"])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/rouse\.yaml:\d+: jobs/),
  });

  rouse.configure({ ...declared("Second."), server: { port: 1 } });
  const changes = "\n  changed  tasks.declared.digest.prompt\nThese need a restart: server.port.\n";
  expect((await rouse.run(["reload", "--dry-run"])).stdout).toBe(`A dry run, so nothing was applied.${changes}`);
  expect(await rouse.run(["reload"])).toMatchObject({ code: 0, stdout: `Reloaded.${changes}` });
  expect((await rouse.call("list_tasks")).items).toMatchObject([{ prompt: "Second.", status: "active" }]);
  expect((await rouse.stop()).code).toBe(0);
});
