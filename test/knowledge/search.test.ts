import fc from "fast-check";
import { expect, test } from "vitest";
import { onEachDatabase } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { found, ingest } from "./support.ts";

const SYNTAX = [
  ..."\"'`\\()[]{}*:^&|!<->+,.;%_$\0\ud800",
  "AND",
  "OR",
  "NOT",
  "NEAR",
  "tokens:",
  ":*",
  " ",
  "東京",
  "🎉",
];
const hostile = fc
  .array(fc.oneof(fc.constantFrom(...SYNTAX), fc.string({ unit: "binary", maxLength: 4 })), { maxLength: 10 })
  .map((parts) => parts.join(""));

onEachDatabase("search", (database) => {
  test("finds words in any case, accent, ending or script, and ranks them", async () => {
    const rouse = await startEngine({ database });
    await ingest(rouse, "docs", {
      fr: "Le CAFÉ de la Straße",
      en: "We are deploying the servers on Friday.",
      ja: "私は東京タワーに行きました 🎉",
      log: "\x1b[1;31mFatal\x1b[0m",
      ru: "Привет, мир",
      hash: `commit ${"ab12".repeat(16)}`,
      often: "backup backup backup, then rest",
      once: "a backup, then a long rest",
      "backup.md": "How to make a backup",
    });
    const cases = {
      "cafe\u0301 STRASSE": ["fr"],
      ＣＡＦＥ: ["fr"],
      "when is the server deployed?": ["en"],
      東京: ["ja"],
      京: ["ja"],
      京東: [],
      "🎉": ["ja"],
      fatal: ["log"],
      ПРИВЕТ: ["ru"],
      ["ab12".repeat(16)]: ["hash"],
      ["ab12".repeat(15)]: [],
      backups: ["backup.md", "often", "once"],
      "long backup": ["once"],
    };
    for (const [query, paths] of Object.entries(cases)) expect(await found(rouse, "docs", query), query).toEqual(paths);
    expect(await rouse.call("kb_search", { kb: "docs", query: "friday walrus" })).toEqual({
      items: [{ path: "en", snippet: "We are deploying the servers on Friday.", offset: 0 }],
      note: "No document has all the words. These have some.",
    });
    expect((await rouse.call("kb_search", { query: "friday" })).note).toContain("Shared bases, for kb: docs.");
  });

  test("the best of very many matches is first, wherever it was stored", async () => {
    const rouse = await startEngine({ database });
    const text = (index) => (index === 250 ? "otter otter otter otter" : `otter among some other words ${index}`);
    await ingest(
      rouse,
      "docs",
      Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`d${index}`, text(index)])),
    );
    const { items, note } = await rouse.call("kb_search", { kb: "docs", query: "otter" });
    expect(items[0].path).toBe("d250");
    expect(note).toContain("10 of at least 20");
  });

  test("a document past tsvector's limits is found by its last word, and is read whole in pages", async () => {
    const rouse = await startEngine({ database });
    const text =
      `${"😀".repeat(15_001)} ${Array.from({ length: 120_000 }, (_, index) => `word${index}`).join(" ")} walrus`.replace(
        /^/,
        "x",
      );
    await ingest(rouse, "docs", { long: text, short: "word5" });
    const [hit] = (await rouse.call("kb_search", { kb: "docs", query: "walrus" })).items;
    expect(hit.snippet).toMatch(/^…word\d+ .* word119999 walrus$/);
    expect(await found(rouse, "docs", "word5 walrus")).toEqual(["long", "short"]);

    const agent = { ...rouse.engine.admin, agent: { profile: "standard" } };
    const read = (offset) => rouse.call("kb_read", { kb: "docs", path: "long", offset }, agent);
    expect((await read(hit.offset)).text).toBe(hit.snippet.slice(1));
    const pages = [await read(0)];
    while (pages.at(-1).next_offset) pages.push(await read(pages.at(-1).next_offset));
    expect(pages[0].note).toContain("Read on with offset 19999");
    expect(pages.map((page) => page.text).join("") === text).toBe(true);
  });

  test("any text can be stored and searched for, and acts as no operator", async () => {
    const rouse = await startEngine({ database });
    await rouse.call("kb_write", { path: "decoy", text: "unrelated" });
    await fc.assert(
      fc.asyncProperty(hostile, hostile, async (before, after) => {
        await rouse.call("kb_search", { query: before });
        const text = `${before} needle ${after}`;
        await rouse.call("kb_write", { path: "target", text });
        expect(await found(rouse, undefined, text)).toEqual(["target"]);
      }),
      { seed: 1, numRuns: 200 },
    );
    for (const query of ["", "!!! ???", "\0", '"']) {
      expect(await rouse.call("kb_search", { query })).toEqual({
        items: [],
        note: expect.stringContaining("no words"),
      });
    }
    const long = await rouse.call("kb_search", { query: `needle ${"東京x(".repeat(100_000)}` });
    expect(long).toMatchObject({ items: [{ path: "target" }], note: expect.stringContaining("Only the start") });
  });
});
