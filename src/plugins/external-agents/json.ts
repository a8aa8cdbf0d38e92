/** Reads JSON that another program wrote, of which no shape can be assumed. */

export type Json = Record<string, unknown>;

export function isObject(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Nothing unless it is an object. */
export function parsed(text: string): Json | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function at(value: unknown, ...path: string[]): unknown {
  return path.reduce((item, key) => (isObject(item) ? item[key] : undefined), value);
}
