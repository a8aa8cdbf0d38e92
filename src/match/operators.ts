/** What a clause is made of. The web app loads this too. */
import type { PathInfo } from "./event-type.ts";

const EQUALITY = ["==", "!=", "in", "not_in"] as const;
const ORDER = [">", ">=", "<", "<="] as const;
export const SEARCH = ["contains", "glob", "regex"] as const;
const PRESENCE = ["exists", "missing"] as const;
export const OPERATORS = [...EQUALITY, ...ORDER, ...SEARCH, ...PRESENCE];
export type Operator = (typeof OPERATORS)[number];
export type Search = (typeof SEARCH)[number];

export const OPERATORS_OF: Record<PathInfo["kind"], readonly Operator[]> = {
  string: [...EQUALITY, ...SEARCH, ...PRESENCE],
  number: [...EQUALITY, ...ORDER, ...PRESENCE],
  boolean: [...EQUALITY, ...PRESENCE],
  list: [...SEARCH, ...PRESENCE],
  any: OPERATORS,
};

/** A path, an operator and the rest. */
export const SHAPE = /^([^\s=!<>~]+)\s*([=!<>~]+|not[\s_-]*in\b|\w*)(.*)$/is;
