/** Reads and changes JSON of no fixed shape. */
import { isMapping } from "../base/input/schema.ts";

export type Fields = Record<string, unknown>;

export const fieldsOf = (value: unknown): Fields => (isMapping(value) ? value : {});
export const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fieldsOf) : []);
export const textOf = (value: unknown): string => (typeof value === "string" ? value : "");
export const numberOf = (value: unknown): number => Number(value) || 0;

/** Undefined for text that is not JSON. */
export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** JSON that is text already. It may be a field of what `writeBody` is given. */
export class Written {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

/** Sections are joined at every depth. */
export function merged(base: Fields, changes: Fields = {}): Fields {
  const joined = Object.entries(changes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => [key, isMapping(value) && isMapping(base[key]) ? merged(base[key], value) : value]);
  return { ...base, ...Object.fromEntries(joined) };
}

/** A null is left out, but at the top only: below it, one may be a tool's argument. */
export function writeBody(body: Fields): string {
  const fields = Object.entries(body)
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([key, value]) => `${JSON.stringify(key)}:${value instanceof Written ? value.text : JSON.stringify(value)}`);
  return `{${fields}}`;
}
