/** A server may have any name, but providers restrict the names of tools, which start with it. */

import { createHash } from "node:crypto";

/**
 * It leaves room for a tool's own name within the providers' 64 characters.
 * @limit Tools: The longest name of an MCP server, past which it is shortened (characters)
 */
const LONGEST = 40;
const USABLE = /^[A-Za-z][\w-]*$/;

/** What the tools of the server `name` start with, before their `_`. `all` has every server's name. */
export function prefixOf(name: string, all: readonly string[]): string {
  const plain = plainOf(name);
  if (plain === name && name.length <= LONGEST) return name;
  const shared = all.some((other) => other !== name && plainOf(other) === plain);
  const lostLetters = /[^\P{L}A-Za-z]/u.test(name.normalize("NFKD"));
  if (plain.length <= LONGEST && !shared && !lostLetters) return plain;
  // After a hyphen, so that the pattern `a_b_*` of one server does not reach the tools of its near namesake.
  return `${plain.slice(0, LONGEST - 7)}-${createHash("sha256").update(name).digest("hex").slice(0, 6)}`;
}

function plainOf(name: string): string {
  if (USABLE.test(name)) return name;
  const unaccented = name.normalize("NFKD").replace(/\p{M}/gu, "");
  const words = unaccented.match(/[A-Za-z\d-]+/g) ?? [];
  return (/^[A-Za-z]/.test(words[0] ?? "") ? words : ["mcp", ...words]).join("_");
}
