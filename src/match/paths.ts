/** Names of types and paths, as people type them, and the value at a path. */
import { invalid } from "../base/errors.ts";
import { valueAt } from "../base/input/schema.ts";
import { nearest } from "../base/nearest.ts";
import type { Catalog, EventType, PathInfo, Payload } from "./event-type.ts";

/** A value on one short line, for a message. */
export function quoted(value: unknown): string {
  const json = JSON.stringify(value);
  return json.length > 120 ? `${Buffer.from(json.slice(0, 120))}…` : json;
}

export function suggestion(typed: string, names: Iterable<string>): string {
  const meant = nearest(typed, names);
  return meant ? ` Did you mean ${meant}?` : "";
}

export function findType(catalog: Catalog, typed: string, field: string): EventType {
  const name = typed.trim();
  const type = catalog.get(name) ?? [...catalog.values()].find(({ type }) => type.toLowerCase() === name.toLowerCase());
  if (type) return type;
  const hint = suggestion(name, catalog.keys());
  throw invalid(field, `There is no event type ${quoted(name)}.${hint} list_event_types shows them all.`);
}

/** Only a path that the type declares is found, so none can reach into a prototype. */
export function findPath(type: EventType, typed: string, field: string): PathInfo & { path: string } {
  const paths = Object.entries(type.paths);
  const bare = typed.replace(/^payload\./i, "").toLowerCase();
  const found = paths.find(([path]) => path === typed) ?? paths.find(([path]) => path.toLowerCase() === bare);
  if (found) return { ...found[1], path: found[0] };
  const names = paths.map(([path]) => path);
  const known = names.length > 0 ? `Its paths are ${names.join(", ")}.` : "It has no paths.";
  throw invalid(field, `${type.type} has no path ${quoted(typed)}.${suggestion(bare, names)} ${known}`);
}

/** Null where the value is absent. */
export function valueOfPath(payload: Payload, path: string): unknown {
  return valueAt(payload, [path]) ?? valueAt(payload, path.split(".")) ?? null;
}

export function textOf(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
