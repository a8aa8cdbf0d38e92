import { expect, test } from "vitest";
import { MINUTE } from "../../src/base/clock.ts";
import { setLapse } from "../../src/engine/sign-in/admit.ts";
import { made, pending } from "../approvals/support.ts";
import { onEachApp, startWithApp } from "./support.ts";

const REFUSED = "You cannot use this button.";

onEachApp("who may decide", (start) => {
  test("a link that has lapsed neither speaks nor hears, until its owner signs in", async () => {
    const { rouse, link, say } = await startWithApp(start);
    const dev = await rouse.addUser("dev");
    const lapseAt = (time) => rouse.engine.core.store.write((tx) => setLapse(tx, dev.userId, time));
    const reaches = async () => (await rouse.call("test_channel", { channel: "app" }, dev)).delivered;
    await link("dev", dev);
    await lapseAt(rouse.clock.now());
    expect(await say("dev", "Hello.")).toContain("has lapsed");
    expect(await reaches()).toBe(false);
    await lapseAt(rouse.clock.now() + 60 * MINUTE);
    expect(await say("dev", "Hello.")).toContain("Heard");
    expect(await reaches()).toBe(true);
  });

  test("nobody but the owner decides or learns anything, and the owner only once", async () => {
    const world = await startWithApp(start, { group: true });
    const { rouse, app, config, link, say, press, notice, redeliver } = world;
    await link("ops");
    for (const name of ["dev", "disabled", "barred", "unlinked"]) {
      const user = await rouse.addUser(name);
      await link(name, user);
      if (name === "unlinked") {
        const [{ link_id }] = (await rouse.call("list_links", {}, user)).items;
        await expect(rouse.call("remove_link", { link_id })).rejects.toMatchObject({ code: "not_found" });
        await rouse.call("remove_link", { link_id }, user);
      }
      if (name === "disabled") await rouse.call("disable_user", { user_id: user.userId });
    }
    const users = ["admin", "dev", "disabled", "unlinked"];
    await rouse.restart({ config: { ...config, channels: { app: { ...config.channels.app, users } } } });
    const { message: answer } = await notice("Report.", app.group);
    const { message: call } = await notice("Make one.", app.group);
    const { message: question } = await notice("Ask me.", app.group, { question_timeout_seconds: 6000 });
    const requests = rouse.model.requests.length;

    for (const name of ["stranger", "dev", "disabled", "barred", "unlinked"]) {
      rouse.advance(MINUTE);
      if (name !== "dev") expect(await say(name, "Remind me."), name).toContain("run rouse link");
      for (const replyTo of [answer, call, question]) {
        expect(await say(name, "Red", { replyTo, hears: false }), name).toBe("");
      }
      expect([await press(name, call, "Approve"), await press(name, question, "Red")], name).toEqual([
        REFUSED,
        REFUSED,
      ]);
    }
    const { approval_id } = await pending(rouse);
    for (const [message, data] of [
      [answer, "approve"],
      [question, "approve"],
      [question, "choice:2"],
      [call, `approve:${approval_id}`],
    ]) {
      expect(await press("ops", message, data)).toBe(REFUSED);
    }
    expect((await rouse.call("list_questions", { status: "pending" })).items).toHaveLength(1);
    expect([rouse.model.requests.length, app.messages(app.group).length]).toEqual([requests, 3]);

    expect(await press("ops", call, "Approve")).toBe("Approved.");
    expect(await redeliver("ops")).toBe("");
    expect(await press("ops", call, "Deny")).toContain("already approved");
    expect(await press("dev", call, "Deny")).toBe(REFUSED);
    expect(await made(rouse)).toBe(1);
  });

  test("an account whose link is removed reads nothing more, not even how its last request ended", async () => {
    const { rouse, app, link, notice, quiet } = await startWithApp(start);
    await link("ops");
    const { run } = await notice("Ask me.", app.dm("ops"), { question_timeout_seconds: 600 });
    const told = app.told("ops");
    await rouse.call("remove_link", { link_id: (await rouse.call("list_links")).items[0].link_id });
    const [{ question_id }] = (await rouse.call("list_questions")).items;
    await rouse.call("answer_question", { question_id, answer: "Blue" });
    await quiet();
    expect(app.told("ops")).toEqual(told);
    expect((await rouse.output(run)).deliveries.at(-1).error).toContain("no account is linked");
  });

  test("a code works once, in private, for ten minutes, and never replaces a link", async () => {
    const { rouse, say, link } = await startWithApp(start, { channel: { users: ["admin", "dev"] } });
    const code = async () => (await rouse.call("create_link_code")).code;
    const [used, shown, old] = [await code(), await code(), await code()];
    expect(await say("ops", `  Link  ${used.toUpperCase()}\n`)).toContain("now linked to admin");
    expect(await say("other", `link ${used}`)).toContain("wrong, used or");
    expect(await say("other", `link ${shown}`, { inGroup: true })).toContain("no longer works");
    expect(await say("other", `link ${shown}`)).toContain("wrong, used or");
    rouse.advance(10 * MINUTE);
    expect(await say("other", `link ${old}`)).toContain("wrong, used or");

    const dev = await rouse.addUser("dev");
    expect(await link("ops", dev)).toContain("linked to admin already");
    expect(await link("other", await rouse.addUser("guest"))).toContain("may not use this channel");
    expect(await rouse.db.selectFrom("chat_links").select("owner_id").execute()).toEqual([
      { owner_id: rouse.engine.admin.userId },
    ]);
  });
});
