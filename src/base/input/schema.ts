/** Looks inside zod schemas, and at the values meant for them. */

import { z } from "zod";

export type Schema = z.core.$ZodType;
export type Path = readonly PropertyKey[];

/** The type that a value must arrive as, without the wrappers around it. */
export function unwrap(schema: Schema): Schema {
  if (schema instanceof z.ZodPipe) return unwrap(schema.in);
  const { def } = schema._zod;
  return "innerType" in def ? unwrap(def.innerType as Schema) : schema;
}

export function isNullable(schema: Schema): boolean {
  if (schema instanceof z.ZodNullable) return true;
  if (schema instanceof z.ZodPipe) return isNullable(schema.in);
  const { def } = schema._zod;
  return "innerType" in def && isNullable(def.innerType as Schema);
}

export function schemaAt(schema: Schema, [key, ...rest]: Path): Schema | undefined {
  if (key === undefined) return schema;
  const type = unwrap(schema);
  if (type instanceof z.ZodArray) return schemaAt(type.element, rest);
  if (type instanceof z.ZodRecord) return schemaAt(type.valueType, rest);
  if (type instanceof z.ZodObject && Object.hasOwn(type.shape, key)) return schemaAt(type.shape[String(key)], rest);
  return undefined;
}

export function valueAt(value: unknown, [key, ...rest]: Path): unknown {
  if (key === undefined) return value;
  if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return undefined;
  return valueAt(Reflect.get(value, key), rest);
}

/** As people write it: `items[0].size.width`. */
export function nameOf(path: Path): string {
  return path.map((key, i) => (typeof key === "number" ? `[${key}]` : `${i > 0 ? "." : ""}${String(key)}`)).join("");
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Null, blank text, and a list or object with nothing in it. */
export function isBlank(value: unknown): boolean {
  if (typeof value === "string") return value.trim() === "";
  if (typeof value === "object" && value !== null) return Object.keys(value).length === 0;
  return value === null || value === undefined;
}
