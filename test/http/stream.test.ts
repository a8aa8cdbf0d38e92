import { once } from "node:events";
import { get } from "node:http";
import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { announce } from "../../src/engine/conversations/feed.ts";
import { databases, postgres } from "../support/databases.ts";
import { startHttp, watch } from "../support/http.ts";

const KEEP_ALIVE = 15_000;
const labels = (events) => events.map(({ type, data }) => `${type} ${data.phase ?? data.text ?? data.status}`);

async function chat(call, text) {
  const { conversation_id } = await call("create_conversation", { title: "Chat" });
  await call("post_message", { conversation_id, text });
  await expect.poll(async () => (await call("get_conversation", { conversation_id })).turn.status).toBe("succeeded");
}

async function openRaw(url, { token }) {
  const [response] = await once(get(`${url}/v1/stream`, { headers: { Authorization: `Bearer ${token}` } }), "response");
  return response.setEncoding("utf8").on("error", () => {});
}

for (const database of databases) {
  describe.skipIf(database.skip)(`the stream on ${database.kind}`, () => {
    test("carries the caller's messages, turns and cards, and nobody else's", async () => {
      const { rouse, admin, addUser } = await startHttp({ database });
      const other = await addUser("other");
      await chat(admin.call, "Before.");
      const [mine, theirs] = [await watch(admin), await watch(other)];
      const text = "Hello.\r\n\r\nevent: card\ndata: {}\n\n";
      await chat(admin.call, text);
      await rouse.run();
      await chat(other.call, "Mine.");
      await expect.poll(() => labels(mine.events)).toContain("card finished");
      expect(labels(mine.events).slice(0, 3)).toEqual([`message ${text}`, "message Done.", "turn succeeded"]);
      await expect.poll(() => labels(theirs.events)).toEqual(["message Mine.", "message Done.", "turn succeeded"]);
    });

    test("goes on after a restart with nothing lost or repeated, and after a given id", async () => {
      const { rouse, admin, close, reopen } = await startHttp({ database });
      const { events } = await watch(admin);
      // The first gap comes before any event, so only the id of `ready` can bridge it.
      for (const [round, text] of ["One.", "Two."].entries()) {
        await close();
        await chat(rouse.call, text);
        await reopen();
        await expect.poll(() => events.length).toBe(3 * (round + 1));
      }
      expect(labels(events)).toEqual(
        ["One.", "Two."].flatMap((text) => [`message ${text}`, "message Done.", "turn succeeded"]),
      );
      const replay = await watch(admin, { after: events[2].id });
      await expect.poll(() => replay.events).toEqual(events.slice(3));
    });

    test("ends with its token, delivering nothing more", async () => {
      const { admin, as } = await startHttp({ database });
      const { token, token_id } = await admin.call("create_token", {});
      const { events, ended } = await watch(as(token));
      await admin.call("revoke_token", { token_id });
      await chat(admin.call, "Private.");
      expect(await ended).toMatchObject({ code: "unauthenticated" });
      expect(events).toEqual([]);
    });

    test("ends at the next keep-alive when its user is disabled", async () => {
      const { rouse, admin, addUser } = await startHttp({ database });
      const { ended } = await watch(await addUser("ops"));
      await admin.call("disable_user", { user_id: "ops" });
      rouse.advance(KEEP_ALIVE);
      expect(await ended).toMatchObject({ code: "unauthenticated" });
    });
  });
}

test.skipIf(postgres.skip)("a stream that reconnects between two commits misses neither", async () => {
  const { rouse, admin, close, reopen } = await startHttp({ database: postgres });
  await chat(admin.call, "First.");
  const [early, late] = await rouse.db.selectFrom("messages").select("id").orderBy("seq").execute();
  const { events } = await watch(admin);
  const { core, admin: owner } = rouse.engine;
  let stage = "begun";
  const slow = core.store.write(async (tx) => {
    await announce(tx, owner.userId, "message", early.id);
    await sql`select 1`.execute(tx.db);
    stage = "numbered";
    while (stage === "numbered") await sql`select pg_sleep(0.01)`.execute(tx.db);
  });
  await expect.poll(() => stage).toBe("numbered");
  await core.store.write((tx) => announce(tx, owner.userId, "message", late.id));
  // Time for the stream to send the later one, if it is going to.
  await sql`select pg_sleep(0.3)`.execute(rouse.db);
  await close();
  stage = "commit";
  await slow;
  await reopen();
  await expect.poll(() => labels(events)).toEqual(["message First.", "message Done."]);
});

test("the stream starts with ready, is kept alive, and stops when its reader leaves", async () => {
  const { rouse, url, admin } = await startHttp();
  const keepAlives = () => rouse.clock.timers.filter((ms) => ms === KEEP_ALIVE).length;
  const response = await openRaw(url, admin);
  expect(response.headers["content-type"]).toBe("text/event-stream");
  expect(await once(response, "data")).toEqual(["id: 0\nevent: ready\ndata: {}\n\n"]);
  rouse.advance(KEEP_ALIVE);
  expect(await once(response, "data")).toEqual([": keep-alive\n\n"]);
  expect(keepAlives()).toBe(1);
  response.destroy();
  await expect.poll(keepAlives).toBe(0);
});

test("the stream refuses a bad Last-Event-ID, and answers HEAD at once", async () => {
  const { url, admin } = await startHttp();
  expect(await admin.send("GET", "/v1/stream", undefined, { "Last-Event-ID": "x" })).toMatchObject({
    status: 400,
    body: { error: { field: "Last-Event-ID" } },
  });
  const head = await fetch(`${url}/v1/stream`, { method: "HEAD", headers: { Authorization: `Bearer ${admin.token}` } });
  expect(head.status).toBe(200);
});

test("a reader that stalls holds back only itself, and not a shutdown", async () => {
  const { url, admin, close, rouse } = await startHttp({ script: () => ({ text: "word ".repeat(400_000) }) });
  rouse.swap({ providers: { local: { ...rouse.model.provider(), max_output_tokens: 500_000 } } });
  const [slow, stalled] = [await openRaw(url, admin), await openRaw(url, admin)];
  const { events } = await watch(admin);
  for (let i = 0; i < 8; i++) await chat(admin.call, "Go on.");
  await expect.poll(() => events.length).toBe(24);

  let text = "";
  slow.on("data", (chunk) => {
    text += chunk;
  });
  await expect.poll(() => text.match(/^event: turn$/gm)?.length).toBe(8);
  await close();
  // Had the server buffered everything for it, it would have got a proper end.
  await new Promise((resolve) => stalled.resume().on("close", resolve));
  expect(stalled.complete).toBe(false);
});
