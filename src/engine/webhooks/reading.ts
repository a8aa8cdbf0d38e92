/** What a code host makes of a body, and the parts of that which they share. */
import { valueAt } from "../../base/input/schema.ts";
import type { CODE_HOST_TYPES } from "./code-host-types.ts";
import { listOf, MOST_ITEMS } from "./fields.ts";

/** The values are still as the sender gave them. The type's fields decide what is kept. */
export type Reading = { type: keyof typeof CODE_HOST_TYPES; values: Record<string, unknown> } | { ignored: string };

export function at(value: unknown, path: string): unknown {
  return valueAt(value, path.split("."));
}

export function pluck(list: unknown, path: string): unknown[] {
  return listOf(list).map((item) => at(item, path));
}

/** Rouse's word for the sender's, or else the sender's own. */
export function translate(word: unknown, words: Record<string, string>): unknown {
  return typeof word === "string" && Object.hasOwn(words, word) ? words[word] : word;
}

/** The values that all of a sender's events have, added to a reading. */
export function withCommon(reading: Reading, common: { repo: unknown; actor: unknown }): Reading {
  return "ignored" in reading ? reading : { ...reading, values: { ...common, ...reading.values } };
}

export function unknownEvent(name: unknown): Reading {
  if (typeof name !== "string") return { ignored: "The delivery does not name its event. Check the source's kind." };
  return { ignored: `Rouse makes no event of ${/^\w{1,50}$/.test(name) ? name : "this kind of delivery"}.` };
}

export function isDraftTitle(title: unknown): boolean {
  return typeof title === "string" && /^\s*(?:(?:wip|draft):|\[(?:wip|draft)\]|\(draft\))/i.test(title);
}

export function isDeletion(push: unknown): boolean {
  const after = at(push, "after");
  return typeof after === "string" && /^0+$/.test(after);
}

/** `head` is the commit that the ref points at. `after` can be an annotated tag's own id. */
export function readPush(push: unknown, head: unknown, commitsLeftOut: boolean): Reading {
  const ref = at(push, "ref");
  const [, kind, name] = (typeof ref === "string" && /^refs\/(heads|tags)\/(.+)$/s.exec(ref)) || [];
  if (!name) return { ignored: "The push is to neither a branch nor a tag." };
  const named = kind === "tags" ? { tag: name } : { branch: name };
  if (isDeletion(push)) return { type: "repo.ref_deleted", values: named };
  const values = { ...named, sha: at(head, "id") ?? at(push, "after"), message: at(head, "message") };
  if (kind === "tags") return { type: "repo.tag", values };
  const changes = ["added", "modified", "removed"].flatMap((change) => pluck(at(push, "commits"), change));
  const files = [...new Set(changes.flatMap(listOf))];
  const files_incomplete = commitsLeftOut || files.length > MOST_ITEMS;
  return { type: "repo.push", values: { ...values, files, files_incomplete } };
}

/** For the senders that list only some of a push's commits, and say how many it had. */
export function hasMoreCommits(push: unknown, total: unknown): boolean {
  return typeof total === "number" && total > listOf(at(push, "commits")).length;
}

/** For a page that the sender gives no address of. Nothing, if a part is missing. */
export function address(...parts: unknown[]): string | undefined {
  return parts.every((part) => typeof part === "string" || typeof part === "number") ? parts.join("/") : undefined;
}
