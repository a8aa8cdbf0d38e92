/** How an approval reads, on a card and in a terminal. What a person approves must be what they saw. */

import type { Diff } from "../../../git/change.ts";
import type { ApprovalStatus } from "../../../vocabulary.ts";
import { expiryLine } from "../expiry-text.ts";

interface Asked {
  approval_id: string;
  subagent: boolean;
  tool: string;
  arguments?: unknown;
  diff?: Diff | null;
  why: string;
  status: ApprovalStatus;
  always: boolean;
  decided_by?: string | null;
  reason: string | null;
  expires_at: string | null;
}

/** Whatever draws nothing, moves the cursor, or passes for a plain space. */
const HIDDEN = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** On one line, with JSON's escapes for what could not be seen. */
export function visible(text: string): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(HIDDEN, (character) => character.split("").map(escaped).join(""));
}

/** Text of several lines is shown as a quoted piece for each, which is as exact as JSON and easier to read. */
function piecesOf(value: unknown): string[] {
  const pieces = typeof value === "string" ? value.split(/(?<=\n)/) : [value];
  return pieces.map((piece) => visible(JSON.stringify(piece)));
}

export function argumentLines(input: unknown): string[] {
  if (typeof input !== "object" || input === null || Array.isArray(input)) return piecesOf(input);
  return Object.entries(input).flatMap(([name, value]) => {
    const label = `${/^[\w-]+$/.test(name) ? name : visible(JSON.stringify(name))}: `;
    return piecesOf(value).map((piece, index) => (index === 0 ? label : "  ") + piece);
  });
}

export function fileLines({ files }: Diff): string[] {
  const counts = (added: number | null, deleted: number | null): string =>
    added === null ? "binary, not shown" : `+${added} -${deleted}`;
  return files.map(({ path, additions, deletions }) => `${visible(path)} (${counts(additions, deletions)})`);
}

/** A tab is left as it is, since code is full of them. */
export function patchLines({ patch }: Diff): string[] {
  return patch
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => line.split("\t").map(visible).join("\t"));
}

/** "Approved by ops", "Denied by ops: Not on a Friday." */
export function verdictOf({
  status,
  always,
  reason,
  decided_by,
}: Pick<Asked, "status" | "always" | "reason" | "decided_by">): string {
  const word = status.replace(/^./, (letter) => letter.toUpperCase());
  return `${word}${always ? " always" : ""}${decided_by ? ` by ${decided_by}` : ""}${reason ? `: ${visible(reason)}` : ""}`;
}

/** Why it asks, and the whole call, never cut. */
export function callText(approval: Asked, patch: "whole" | "command" | "none"): string {
  const { approval_id: id, diff } = approval;
  const lines = argumentLines(approval.arguments).map((line) => `  ${line}`);
  const call = [`${approval.tool}${approval.subagent ? " (called by a subagent)" : ""}`, ...lines];
  const parts = [[visible(approval.why)], call];
  if (diff) parts.push(fileLines(diff));
  if (diff && patch !== "none")
    parts.push(patch === "whole" ? patchLines(diff) : [`Read the diff first: rouse approval show ${id}`]);
  return parts.map((part) => part.join("\n")).join("\n\n");
}

/** The call, and then how to answer it or how it ended. Without `withPatch`, it says where to read one. */
export function approvalText(approval: Asked, { withPatch = false } = {}): string {
  const { approval_id: id, expires_at } = approval;
  const answers = [`rouse approval approve ${id}`, `rouse approval deny ${id}`];
  if (expires_at) answers.push(expiryLine(expires_at));
  const ending = approval.status === "pending" ? answers.join("\n") : verdictOf(approval);
  return `${callText(approval, withPatch ? "whole" : "command")}\n\n${ending}`;
}
