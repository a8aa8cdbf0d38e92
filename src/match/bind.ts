/** `bind` gives names to paths of an event, for a prompt to use as `{{name}}`. */
import { invalid, RouseError } from "../base/errors.ts";
import type { EventType } from "./event-type.ts";
import { findPath, quoted, suggestion } from "./paths.ts";

/** @limit Events and webhooks: Names that one task can bind (count) */
const MAX_NAMES = 50;
const NAME = /^\p{L}[\p{L}\p{N}_.-]{0,63}$/u;
export const PLACEHOLDER = /\{\{\s*([\p{L}\p{N}_.-]+)\s*\}\}/gu;

export function checkBind(type: EventType, bind: Record<string, string>, prompt = ""): Record<string, string> {
  const entries = Object.entries(bind);
  if (entries.length > MAX_NAMES) {
    throw new RouseError("too_large", `bind takes at most ${MAX_NAMES} names.`, { field: "bind" });
  }
  const checked = new Map(
    entries.map(([name, path]) => [checkName(name.trim()), findPath(type, path.trim(), "bind").path]),
  );
  for (const [, name = ""] of prompt.matchAll(PLACEHOLDER)) {
    if (checked.has(name)) continue;
    const hint =
      suggestion(name, checked.keys()) ||
      ` Give bind that name, with one of the paths of ${type.type}: ${Object.keys(type.paths).join(", ")}.`;
    throw invalid("bind", `The prompt uses {{${name.slice(0, 80)}}}, which bind does not name.${hint}`);
  }
  return Object.fromEntries(checked);
}

function checkName(name: string): string {
  if (NAME.test(name)) return name;
  throw invalid("bind", `A name in bind is one word that starts with a letter, such as pr; got ${quoted(name)}.`);
}
