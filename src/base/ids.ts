/** Ids say what they name. */
import { randomUUID } from "node:crypto";

/** Twenty hex digits. Node keeps a store of entropy for UUIDs, which makes them much the cheapest source. */
function randomDigits(): string {
  const uuid = randomUUID();
  return uuid.slice(0, 8) + uuid.slice(-12);
}

/** Random, so that a short prefix tells them apart. */
export function newId(prefix: string): string {
  return `${prefix}_${randomDigits()}`;
}

/** For what nobody types. They begin with the time, so that a commit rewrites one page of an index and not one each. */
export function newOrderedId(prefix: string): string {
  return `${prefix}_${Date.now().toString(36)}${randomDigits().slice(0, 14)}`;
}
