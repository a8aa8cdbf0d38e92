import { expect, test } from "vitest";
import { DAY, HOUR } from "../../src/base/clock.ts";
import { decide, made, pending } from "../approvals/support.ts";
import { checkDeadlines } from "../maintenance/support.ts";
import { onEachDatabase } from "../runs/support.ts";
import { labelsOf, onEachApp, startWithApp } from "./support.ts";

const ASKS = { question_timeout_seconds: 600 };

onEachApp("a linked person", (start) => {
  onEachDatabase("with a restart after each step", (database) => {
    test("gets a reminder, replies to it, approves calls and answers questions", async () => {
      const { rouse, app, quiet, link, say, press, notice, reread } = await startWithApp(start, { database });
      const dm = app.dm("ops");
      async function step(doing) {
        const result = await doing;
        await rouse.restart();
        return result;
      }
      expect(await step(link("ops"))).toContain("linked to admin");

      expect(await step(say("ops", "Remind me."))).toContain("create_task");
      const asked = app.messages(dm).at(-1);
      expect(labelsOf(asked)).toEqual(["Approve", "Deny"]);
      expect(await step(press("ops", asked, "Approve"))).toMatch(/Heard/);
      expect(reread(asked)).toMatchObject({ text: expect.stringContaining("Approved by admin"), buttons: [] });

      rouse.advance(HOUR);
      await expect.poll(() => app.messages(dm).at(-1).text).toMatch(/Heard.*Renew it/);
      await step(quiet());
      expect(await step(say("ops", "Which one", { replyTo: app.messages(dm).at(-1) }))).toMatch(/Heard.*Which one/);
      const reply = rouse.model.requests.findLast(({ messages }) => messages.at(-1).text.endsWith("Which one"));
      expect(reply.prompt).toContain("Renew it.");

      const call = await step(notice("Make one.", dm));
      await step(press("ops", call.message, "Approve"));
      expect([(await rouse.output(call.run)).status, await made(rouse)]).toEqual(["succeeded", 1]);

      const first = await step(notice("Ask me.", dm, ASKS));
      expect(labelsOf(first.message)).toEqual(["Red", "Green"]);
      expect(await step(press("ops", first.message, "Green"))).toContain("admin answered Green");
      expect(reread(first.message)).toMatchObject({ text: expect.stringContaining("by admin: Green"), buttons: [] });
      const second = await step(notice("Ask me.", dm, ASKS));
      expect(await say("ops", "Blue", { replyTo: second.message })).toContain("admin answered Blue");
    });
  });

  test("sees a request change when it is settled elsewhere or expires, and its buttons are then stale", async () => {
    const { rouse, app, link, press, notice, reread } = await startWithApp(start, { group: true });
    const reads = (message, words) =>
      expect.poll(() => reread(message)).toMatchObject({ text: expect.stringContaining(words), buttons: [] });
    await link("ops");
    const denied = await notice("Make one.", app.group);
    rouse.advance(2000);
    await decide(rouse, await pending(rouse), "deny", { reason: "Not today." });
    await reads(denied.message, "Denied by admin: Not today.");
    expect(await press("ops", denied.message, "Approve")).toContain("already denied");

    const call = await notice("Make one.", app.group);
    const question = await notice("Ask me.", app.group, ASKS);
    rouse.advance(8 * DAY);
    await checkDeadlines(rouse);
    await reads(call.message, "Expired");
    await reads(question.message, "Nobody answered");
    expect(await press("ops", call.message, "Approve")).toContain("expired");
    expect(await press("ops", question.message, "Red")).toContain("expired");
    expect(await made(rouse)).toBe(0);
  });

  test("cannot approve a call that does not fit the message, nor by words", async () => {
    const { rouse, app, link, say, press, notice } = await startWithApp(start);
    await link("ops");
    const { message } = await notice("Make a long one.", app.dm("ops"));
    const { approval_id } = await pending(rouse);
    expect([labelsOf(message), message.text]).toEqual([["Deny"], expect.stringContaining(`/approvals/${approval_id}`)]);
    expect(await press("ops", message, "approve")).toBe("You cannot use this button.");
    expect(await say("ops", "approve", { replyTo: message })).toContain("Words decide nothing");
    await press("ops", message, "Deny");
    expect(await rouse.call("get_approval", { approval_id })).toMatchObject({ status: "denied", decided_by: "admin" });
  });

  test("is answered in private for a reply in a group, once, and not for other talk there", async () => {
    const { app, link, say, notice, redeliver } = await startWithApp(start, { group: true });
    await link("ops");
    const { message } = await notice("Report.", app.group);
    expect(await say("ops", "Tell me more", { replyTo: message })).toMatch(/Heard.*Tell me more/);
    expect(await redeliver("ops")).toBe("");
    expect(await say("ops", "Lunch?", { inGroup: true, hears: false })).toBe("");
    expect(app.messages(app.group)).toHaveLength(1);
  });

  test("keeps one chat until they write new, and can stop the agent", async () => {
    const { rouse, app, link, say } = await startWithApp(start);
    const chats = async () => (await rouse.call("list_conversations")).items.length;
    await link("ops");
    await say("ops", "One");
    await say("ops", "Make one.");
    expect(await say("ops", "Two")).toContain("still at work");
    expect(await say("ops", " Stop ")).toBe("Stopped.");
    expect([await chats(), app.messages(app.dm("ops")).flatMap(labelsOf)]).toEqual([1, []]);
    await say("ops", "new");
    await say("ops", "Three");
    expect(await chats()).toBe(2);
  });
});
