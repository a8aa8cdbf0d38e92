/** All that the browser keeps of the person who is signed in. `session.ts` clears it. */
import { BASE } from "./base.ts";

const PREFIX = `rouse${BASE}:`;
/** What storage refused, because it is full or turned off, lasts as long as the page. */
const unstored = new Map<string, string>();

export function readKept<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(unstored.get(name) ?? localStorage.getItem(PREFIX + name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Undefined removes it. */
export function keep(name: string, value: unknown): void {
  unstored.delete(name);
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    if (value === undefined) return;
    // A reload must not bring back an older one.
    keep(name, undefined);
    unstored.set(name, JSON.stringify(value));
  }
}

export function clearKept(): void {
  unstored.clear();
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  } catch {
    // Storage is turned off, so it holds nothing.
  }
}
