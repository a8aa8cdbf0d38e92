import fc from "fast-check";
import { fromMarkdown } from "mdast-util-from-markdown";
import { expect, test } from "vitest";
import { discordMessage } from "./discord.ts";
import { mailMessage } from "./mail.ts";
import { ntfyMessage } from "./ntfy.ts";
import { slackMessage } from "./slack.ts";
import { telegramMessage } from "./telegram.ts";

const link = "https://rouse.example.com/runs/run_1";
const notice = (text, more = {}) => ({ type: "answer", heading: "Digest", text, link, ...more });
const nodesOf = (node) => [node, ...(node.children ?? node.elements ?? []).flatMap(nodesOf)];
const SCHEME = /^(https?:\/\/|mailto:)/;

const ANSWER = `## Builds

**Two** failed, see [the log](https://ci.example/a_b) and ![graph](https://ci.example/g.png).

- run \`npm ci\`
  1. ask <b>@dev</b>

| Job | Minutes |
|---|--:|
| lint | 12 |

\`\`\`js
a < b
\`\`\``;

test("an answer in each channel's own way", async () => {
  const table = "Job   Minutes\n----  -------\nlint       12";
  expect((await discordMessage(notice(ANSWER))).content).toBe(
    [
      "**Digest**",
      "**Builds**",
      "**Two** failed, see the log (<https://ci.example/a_b>) and graph (<https://ci.example/g.png>).",
      "• run `npm ci`\n\u20031. ask \\<b>@\u2060dev\\</b>",
      `\`\`\`\n${table}\n\`\`\``,
      "```js\na < b\n```",
      `<${link}>`,
    ].join("\n\n"),
  );
  const { text, entities } = await telegramMessage(notice(ANSWER));
  expect(entities.map(({ type, offset, length }) => `${type} ${text.slice(offset, offset + length)}`)).toEqual([
    "bold Digest",
    "bold Builds",
    "bold Two",
    "code npm ci",
    `pre ${table}`,
    "pre a < b",
  ]);
  expect((await slackMessage(notice(ANSWER))).blocks.flatMap(nodesOf)).toEqual(
    expect.arrayContaining([
      { type: "text", text: "Two", style: { bold: true } },
      { type: "link", url: "https://ci.example/a_b" },
      { type: "rich_text_preformatted", elements: [{ type: "text", text: table }] },
    ]),
  );
  expect((await mailMessage(notice(ANSWER))).html).toMatch(/<strong>Two<.*<th [^>]*>Job<.*right">12<\/td>.*a &#60; b/s);
  expect(await mailMessage(notice(ANSWER.replaceAll("\n", "\r\n")))).toEqual(await mailMessage(notice(ANSWER)));
});

test("a wide table becomes records, a reply stands alone, and only an answer is Markdown", async () => {
  const reply = (text, type = "answer") => telegramMessage(notice(text, { heading: "", type }));
  const long = "word ".repeat(15).trim();
  expect((await reply(`|Job|Why|\n|-|-|\n|lint|${long}|`)).text).toBe(`Job: lint\nWhy: ${long}`);
  expect((await reply("[https://bank.example](https://bank.example@other.example)")).text).toBe(
    "https://bank.example (https://other.example/)",
  );
  expect((await reply(" ")).text).toBe("(No text.)");
  expect(await reply("**a**", "failure")).toEqual({ text: "**a**", entities: [], isCut: false });
  expect(await reply("rm *a* @b /c\u202e", "approval")).toMatchObject({
    text: "rm *a* @b /c\\u202e",
    entities: [{ type: "pre", offset: 0, length: 18 }],
  });
});

/** Each judges a message as its service would read it, and gives the words that it shows. */
const JUDGES = {
  async telegram(given) {
    const { text, entities, isCut } = await telegramMessage(given);
    expect([text.trim() !== "", text.isWellFormed(), text.length <= 4096, entities.length <= 100]).not.toContain(false);
    let live = text;
    for (const { type, offset, length } of entities) {
      expect(length > 0 && offset + length <= text.length && text.slice(offset, offset + length).isWellFormed()).toBe(
        true,
      );
      if (type === "code" || type === "pre")
        live = live.slice(0, offset) + " ".repeat(length) + live.slice(offset + length);
    }
    expect(live).not.toMatch(/\B@\w\w|(?<![\w/<>])\/\w+(?![\w/<>])|tg:\/\//i);
    return { shown: text, isCut };
  },
  async slack(given) {
    const { text, blocks, isCut } = await slackMessage(given);
    expect(text).toMatch(/^[^<>]{1,3000}$/);
    expect(JSON.stringify(blocks).length).toBeLessThanOrEqual(12_000);
    const nodes = blocks.flatMap(nodesOf);
    const isSound = (node) =>
      node.type === "link"
        ? SCHEME.test(node.url) && !node.text
        : node.type === "text"
          ? node.text.length > 0
          : /^rich_text(_section|_quote|_preformatted)?$/.test(node.type) && node.elements.length > 0;
    expect(nodes.filter((node) => !isSound(node))).toEqual([]);
    return { shown: nodes.map((node) => node.text ?? node.url).join(""), isCut };
  },
  async discord(given) {
    const { content, isCut } = await discordMessage(given);
    expect([content.trim() !== "", content.length <= 2000]).not.toContain(false);
    // From left to right, as Discord does: escapes, code and addresses. No opening sign may be left.
    const live = content.replace(/\\[^\w\s]|```.+?```|`[^`]+`|<(?:https?|mailto):[^\s<>]+>/gs, " ");
    expect(live).not.toMatch(/[`<[]|@everyone|@here|\|\|/);
    return { shown: content, isCut };
  },
  async ntfy(given) {
    const { body, isMarkdown, isCut } = await ntfyMessage(given);
    expect(Buffer.byteLength(body)).toBeLessThan(4096);
    if (!isMarkdown) return { shown: body, isCut };
    const nodes = nodesOf(fromMarkdown(body));
    expect(nodes.filter(({ type }) => /html|image|Reference|definition/.test(type))).toEqual([]);
    const links = nodes.filter(({ type }) => type === "link");
    expect(links.filter(({ url, children }) => !SCHEME.test(url) || children[0].value !== url)).toEqual([]);
    if (given.heading) expect(links.at(-1).url).toBe(link);
    return { shown: body, isCut };
  },
  async mail(given) {
    const { html, isCut } = await mailMessage(given);
    const open = [];
    const rest = html
      .replace("<!doctype html>", "")
      .replace(/<br>|<a href="((?:https?|mailto):[^"<>]*)">\1<\/a>/g, "")
      .replace(
        /<(\/?)(html|body|p|h3|pre|code|strong|em|del|blockquote|table|tr|th|td)(?: style="[^"<>()]*")?>/g,
        (_, closes, name) => {
          if (!closes) open.push(name);
          return closes && open.pop() !== name ? "<" : "";
        },
      );
    expect([open, rest.match(/[<>]/)]).toEqual([[], null]);
    return { shown: html, isCut };
  },
};

const PIECES = [
  ..."* ** _ ~~ ` `` ``` \\ [ ] ]( ) ![ < > | || # & @ / : tg a 🎉 \ud83c \u202e \0 &#64; &lt; &#10; &#96; 1. -".split(
    " ",
  ),
  ..."@everyone @here @someone <@123> <@&1> <!channel> <#C1|x> /start tg://user?id=1 dev@example.com".split(" "),
  ..."[a](tg://user?id=1) [a](javascript:b) ![a](https://a.example/i.png) https://a.example/@b_c [a][r]".split(" "),
  ...[
    " ",
    "    ",
    "\n",
    "\n\n",
    "\r\n",
    "\n> ",
    "\n- ",
    "\n1. ",
    "\n```\n",
    "\n~~~\n",
    "\n\n|a|b|\n|-|-|\n|",
    "`a` ",
    "**a** ",
  ],
  ...["<img src=x onerror=y>", "\n\n[r]: <https://a.example/ `>\n", "[a](<mailto:a b>)", "word ".repeat(30)],
];

test("no text can mention anyone, hide an address, break a channel's markup or pass its limit", async () => {
  const piece = fc.array(fc.constantFrom(...PIECES), { maxLength: 30, size: "max" }).map((pieces) => pieces.join(""));
  const notices = fc.record({
    text: fc.tuple(piece, fc.constantFrom(1, 1, 1, 1, 1, 2, 40)).map(([text, times]) => text.repeat(times)),
    type: fc.constantFrom("answer", "answer", "answer", "approval", "failure"),
    heading: fc.constantFrom("", "Digest", "@here `a <!here> /stop"),
    note: fc.constantFrom(undefined, "Run: rouse a --b *c*"),
  });
  const holds = fc.asyncProperty(notices, async (fields) => {
    for (const judge of Object.values(JUDGES)) {
      const { shown, isCut } = await judge(notice("", fields));
      expect(shown.includes(link)).toBe(isCut || fields.heading !== "");
      expect(shown.includes("This is cut short")).toBe(isCut);
    }
  });
  await fc.assert(holds, { seed: 17, numRuns: 60 });
});

test.each(["[", "*a* ", "> ", "- ", "*a **b "])("100,000 characters of %j are left as plain text", async (piece) => {
  const given = notice(`${piece.repeat(100_000 / piece.length)}end`);
  expect((await mailMessage(given)).text.startsWith(piece.repeat(100))).toBe(true);
  expect((await JUDGES.discord(given)).isCut).toBe(true);
});

test("a long answer is read while other work goes on, and keeps its formatting", async () => {
  let hasTurned = false;
  setImmediate(() => (hasTurned = true));
  const { html } = await mailMessage(notice(`${"- a **b** `c`\n\n".repeat(600)}~d~ ~~e~~`));
  expect([hasTurned, html.split("<strong>b<").length - 1]).toEqual([true, 600]);
  expect(html).toContain("~d~ <del>e</del>");
});
