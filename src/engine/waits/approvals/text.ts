/** How an approval reads, on a card and in a terminal. What a person approves must be what they saw. */
import type { ApprovalStatus } from "../../../vocabulary.ts";

interface Asked {
  approval_id: string;
  subagent: boolean;
  tool: string;
  arguments?: unknown;
  why: string;
  status: ApprovalStatus;
  always: boolean;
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

/** "Approved", "Denied: Not on a Friday." */
export function verdictOf({ status, always, reason }: Pick<Asked, "status" | "always" | "reason">): string {
  const word = status.replace(/^./, (letter) => letter.toUpperCase());
  return `${word}${always ? " always" : ""}${reason ? `: ${visible(reason)}` : ""}`;
}

/** The whole call, never cut, and then how to answer it or how it ended. */
export function approvalText(approval: Asked): string {
  const { approval_id: id, expires_at } = approval;
  const lines = argumentLines(approval.arguments).map((line) => `  ${line}`);
  const call = [`${approval.tool}${approval.subagent ? " (called by a subagent)" : ""}`, ...lines];
  const answers = [`rouse approval approve ${id}`, `rouse approval deny ${id}`];
  if (expires_at) answers.push(`Expires: ${expires_at.slice(0, 16).replace("T", " ")} UTC`);
  const ending = approval.status === "pending" ? answers.join("\n") : verdictOf(approval);
  return [visible(approval.why), call.join("\n"), ending].join("\n\n");
}
