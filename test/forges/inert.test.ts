import { expect, onTestFinished, test } from "vitest";
import { inert, inertTitle } from "../../src/forges/inert.ts";
import { GITEA, startGitea } from "../support/forges/gitea.ts";
import { startGitLab } from "../support/forges/gitlab.ts";
import { connect, signal } from "./connect.ts";

const shown = (text) => text.replaceAll("\u200b", "·");

/** Each mentions ann on some forge, though several look like code. */
const MENTIONS = [
  "@ann",
  "Ask (@ann), _@ann_ or **a**@ann",
  "\\@ann",
  "&#64;ann &#x040;ann &commat;ann",
  "\\` @ann `",
  "`a\nb` @ann `c`",
  "``a` `` @ann `",
  "| a | b |\n|---|---|\n| `a | @ann ` |",
  '<a title="`"> @ann `',
  "[a](b`) @ann `",
  "<div>\n```\n @ann \n```",
  "- a\n  ```\n```\n```\n@ann",
  "```\n ```\n@ann\n```",
  "``` a`b\n@ann\n```",
  "```\r```\r@ann",
  ">>>\n```\n>>>\n@ann\n```",
  "$$\n```\n$$\n@ann\n```",
];

test.each(MENTIONS)("%j mentions nobody, and reads the same", (text) => {
  expect(inert(text)).not.toMatch(/[@;]ann/);
  expect(inert(text).replaceAll("\u200b", "")).toContain(text.replaceAll("\r", "\n"));
  expect(inert(inert(text))).toBe(inert(text));
});

test.each([
  "Use `@scope/name` or `@Override`.",
  "Try:\n\n```python\n@cache\ndef f(): ...\n// a\n/usr/bin/env\n```\n\nor `@lru_cache`",
  "Write to ann@example.com, 2 @ 3",
])("%j is left as it is", (text) => {
  expect(inert(text)).toBe(text);
});

test("a link still leads to its page, an open block is closed, and a title is one short line", () => {
  expect(inert("https://example.com/p/@scope/name")).toBe("https://example.com/p/%40scope/name");
  expect(inert("````js\n@cache")).toBe("````js\n@cache\n````");
  expect(shown(inertTitle(" /close\n/merge `@ann`"))).toBe("·/close /merge `@·ann`");
  expect(inertTitle("@a ".repeat(80)).length).toBeLessThan(248);
});

test("GitLab finds no quick action", async () => {
  const host = await startGitLab();
  onTestFinished(host.stop);
  const [forge, repo] = [connect(host.config), await host.repo("app")];
  const issue = await host.issue(repo);
  const text = "/close\r\nFine\n/APPROVE \n\r/assign me\n```\n/merge\n```\n/clo\rse";
  await forge.addComment(repo, issue, forge.inert(text), signal);
  expect(host.quickActions).toEqual([]);
  await forge.addComment(repo, issue, text, signal);
  expect(host.quickActions).toEqual(["close", "APPROVE", "assign", "merge", "close"]);
});

test.skipIf(!GITEA)("a real Gitea finds no mention", async () => {
  const host = await startGitea();
  onTestFinished(host.stop);
  const [forge, repo] = [connect(host.config), await host.repo("app")];
  await host.collaborator(repo, "ann");
  const issue = await host.issue(repo);
  const mentioning = () => host.api("GET", `/repos/${repo}/issues?mentioned_by=ann`);
  for (const text of [...MENTIONS, "`@ann`\n```\n@ann\n```"])
    await forge.addComment(repo, issue, forge.inert(text), signal);
  expect(await mentioning()).toEqual([]);
  await forge.addComment(repo, issue, "@ann", signal);
  expect(await mentioning()).toHaveLength(1);
});
