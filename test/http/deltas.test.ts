import { describe, expect, test } from "vitest";
import { databases, postgres } from "../support/databases.ts";
import { startHttp, watch } from "../support/http.ts";
import { DUMMY_KEY, slowReply } from "../support/model-server.ts";
import { startProgram } from "../support/program.ts";

/** Puts the answer together, as docs/api.md says. */
async function read(client) {
  const reader = { deltas: [], text: "" };
  const { events } = await watch(client, {
    onDelta(delta) {
      reader.deltas.push(delta);
      if (delta.offset === 0) reader.text = "";
      if (delta.offset === reader.text.length) reader.text += delta.text;
    },
  });
  return Object.assign(reader, { events, has: (text) => expect.poll(() => reader.text).toBe(text) });
}

async function ask(call) {
  const { conversation_id } = await call("create_conversation", { title: "Chat" });
  return call("post_message", { conversation_id, text: "Hello." });
}

test("an answer comes in pieces, with no secret or thinking, only to its owner's streams that ask", async () => {
  const broken = slowReply({ text: "A false start" });
  const slow = slowReply({ reasoning: { text: "Pondering", signature: "s" }, text: "<think>Pondering</think>Key: " });
  const replies = [{ calls: [{ name: "list_tasks" }] }, broken.reply, slow.reply, { text: "Of a run." }];
  const { rouse, url, admin, addUser } = await startHttp({ script: () => replies.shift() });
  const [mine, theirs, released] = [await read(admin), await read(await addUser("other")), await watch(admin)];
  const { conversation_id, turn_id } = await ask(admin.call);
  await mine.has("A false start");
  await broken.end({ breakStream: "error" });
  await mine.has("");
  await expect.poll(() => rouse.advance(1000) ?? rouse.model.requests.length).toBe(3);
  await mine.has("Key:");
  await slow.write(`it is ${DUMMY_KEY.slice(0, 6)}`);
  await mine.has("Key: it is ");
  await slow.write(`${DUMMY_KEY.slice(6)}.`);
  await mine.has("Key: it is [redacted].");

  const late = await fetch(`${url}/v1/stream?deltas=true`, { headers: { Authorization: `Bearer ${admin.token}` } });
  let raw = "";
  for await (const bytes of late.body) if ((raw += Buffer.from(bytes)).includes("redacted")) break;
  const soFar = { conversation_id, turn_id, step: 1, offset: 0, text: mine.text };
  expect(raw.split("\n\n")[1]).toBe(`event: delta\ndata: ${JSON.stringify(soFar)}`);

  await slow.end({ text: " Bye." });
  await mine.has("Key: it is [redacted]. Bye.");
  await expect.poll(() => released.events.at(-1)?.type).toBe("turn");
  expect(released.events.map(({ type }) => type)).toEqual([...Array(4).fill("message"), "turn"]);
  await rouse.run();
  expect(JSON.stringify(mine.deltas)).not.toMatch(/Pondering|think|Of a run/);
  expect(theirs.deltas).toEqual([]);
  expect((await admin.send("GET", "/v1/stream?deltas=often")).body.error.field).toBe("deltas");
});

for (const database of databases) {
  test.skipIf(database.skip)(
    `on ${database.kind}, a stopped answer keeps what was shown, and the chat goes on`,
    async () => {
      const replies = [slowReply({ text: `The key is ${DUMMY_KEY.slice(0, 6)}` }).reply, { text: "Next." }];
      const { rouse, admin } = await startHttp({ database, script: () => replies.shift() });
      const mine = await read(admin);
      const { conversation_id } = await ask(admin.call);
      const texts = async () =>
        (await admin.call("get_conversation", { conversation_id })).messages.map(({ text }) => text);
      await mine.has("The key is ");
      await admin.call("cancel_turn", { conversation_id });
      await expect.poll(texts).toEqual(["Hello.", "The key is "]);
      await admin.call("post_message", { conversation_id, text: "Go on." });
      await expect
        .poll(() => mine.events.map(({ data }) => data.text ?? data.status))
        .toEqual(["Hello.", "cancelled", "Go on.", "Next.", "succeeded"]);
      expect(rouse.model.requests[1].messages.map(({ text }) => text)).toEqual(["Hello.", "The key is ", "Go on."]);
    },
  );
}

describe.skipIf(postgres.skip)("with two machines", () => {
  test("a piece that is too long for one signal reaches the streams of both, also one that opens late", async () => {
    const text = `x${"😀\u0001".repeat(3000)}`;
    const first = await startProgram({ database: postgres, script: () => slowReply({ text }).reply });
    const second = await first.addNode().start();
    const open = () => Promise.all([read(first.client), read(second.client)]);
    const early = await open();
    await ask(first.call);
    for (const reader of early) await reader.has(text);
    for (const reader of await open()) await reader.has(text);
    expect(early[0].deltas.filter((delta) => !delta.text.isWellFormed())).toEqual([]);
  });
});
