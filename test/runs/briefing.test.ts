import { expect, test } from "vitest";
import { decide, pending } from "../approvals/support.ts";
import { startReceiver } from "../notices/support.ts";
import { startEngine } from "../support/engine.ts";
import { calling, conversationOf, inOrder, say } from "./support.ts";

const lastBriefing = (rouse) => rouse.model.requests.findLast(({ tools }) => tools.length > 0).briefing;

test("a run is told where its answer goes, apart from its prompt", async () => {
  const channels = { team: { kind: "slack", url: (await startReceiver()).url } };
  const rouse = await startEngine({ config: { channels } });
  await rouse.run();
  expect(lastBriefing(rouse)).toContain("read in Rouse, as Markdown");
  const run = await rouse.run({ notify: ["team"] });
  expect(lastBriefing(rouse)).toContain("sent by slack, as Markdown");
  expect(run.prompt).toBe("Do the work.");
  expect((await conversationOf(rouse, run)).messages[0]).toMatchObject({
    text: "Do the work.",
    briefing: lastBriefing(rouse),
  });
});

test("a run is told which tools wait, and which commands no longer do", async () => {
  const careful = {
    allow: ["fetch_url"],
    ask: ["shell", "write_file"],
    hosts: ["example.com"],
    shell: { sandbox: "none" },
  };
  const script = inOrder(calling("shell", { command: 'echo "a, b"' }), { text: "Done." });
  const rouse = await startEngine({
    script,
    config: { access_profiles: { careful, free: { allow: ["list_tasks"] } } },
  });
  const first = await rouse.fire({ access_profile: "careful" });
  await decide(rouse, await pending(rouse), "approve", { always: true });
  await rouse.output(first);
  expect(lastBriefing(rouse)).toMatch(/wait for a person.*: shell, write_file, fetch_url\nHosts .*: example.com$/);

  await rouse.output(await rouse.call("run_task", { task_id: first.task_id }));
  expect(lastBriefing(rouse)).toContain('already approved, if written exactly so: "echo \\"a, b\\""');
  await rouse.run({ access_profile: "careful" });
  expect(lastBriefing(rouse)).not.toContain("echo");
  await rouse.run({ access_profile: "free" });
  expect(lastBriefing(rouse)).not.toContain("approv");
});

test("a reply to a run is told that a person is present, and how the run ended", async () => {
  const script = inOrder(calling("finish", { outcome: "failed", answer: "No\nsheep." }), { text: "Sorry." });
  const rouse = await startEngine({ script, args: { default_timezone: "Europe/Berlin" } });
  await say(rouse, await rouse.run({ timezone: "Asia/Tokyo" }), "Why?");
  expect(lastBriefing(rouse)).toMatch(
    /failed \(reported\), with the message "No sheep."\nA person.* is present.*zone: Asia\/Tokyo/s,
  );
  await say(rouse, await rouse.call("create_conversation"), "Hello.");
  expect(lastBriefing(rouse)).toMatch(/^\[Briefing from Rouse\]\nTime now: Monday 2027-03-01 09:00 Europe\/Berlin/);
});
