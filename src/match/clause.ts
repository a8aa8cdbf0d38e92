/** A clause of `when`: `path operator value`, `path exists` or `path missing`. */
import { invalid } from "../base/errors.ts";
import type { EventType, PathInfo } from "./event-type.ts";
import { OPERATORS, OPERATORS_OF, type Operator, SEARCH, type Search, SHAPE } from "./operators.ts";
import { findPath, quoted, suggestion, textOf } from "./paths.ts";
import { compileRegex, globMatches } from "./patterns.ts";
import { stepsToFind } from "./steps.ts";
import { numberIn, readList, readValue } from "./values.ts";

const STEPS_FOR_AN_ITEM = 20;

export interface Clause {
  path: string;
  /** `found` is null where the event has no value at the path. */
  holds(found: unknown): boolean;
  /** The most that `holds` can take. */
  steps(found: unknown): number;
}

/** Throws `invalid`, with the cause, for text that is no clause about this type. */
export function parseClause(type: EventType, text: string): Clause {
  const [, typedPath = "", typedOperator = "", rest = ""] = SHAPE.exec(text.trim()) ?? [];
  if (typedOperator === "") {
    throw invalid("when", 'A clause is a path, an operator and a value, as in "error_kind == timeout".');
  }
  const { path, kind, bindOnly } = findPath(type, typedPath, "when");
  if (bindOnly) throw invalid("when", `${path} is not in the ledger, so only bind can use it.`);
  const operator = readOperator(typedOperator);
  if (!OPERATORS_OF[kind].includes(operator)) {
    throw invalid("when", `${path} is a ${kind}, which takes ${OPERATORS_OF[kind].join(", ")}, but not ${operator}.`);
  }
  const { holds, steps } = isSearch(operator)
    ? searchFor(operator, readValue(rest.trim()))
    : { holds: testOf(operator, rest.trim(), kind), steps: (found: unknown) => textOf(found).length / 4 };
  const ifAbsent = operator === "!=" || operator === "not_in" || operator === "missing";
  return { path, holds: (found) => (found === null ? ifAbsent : holds(found)), steps };
}

/** The clause's regex, or nothing if it has none. It does not check the clause. */
export function regexIn(text: string): string {
  const [, , operator = "", rest = ""] = SHAPE.exec(text.trim()) ?? [];
  return operator.toLowerCase() === "regex" ? rest.trim() : "";
}

function isSearch(operator: Operator): operator is Search {
  return SEARCH.some((search) => search === operator);
}

function readOperator(typed: string): Operator {
  const word = typed.toLowerCase().replace(/^not[\s_-]*in$/, "not_in");
  const operator = OPERATORS.find((known) => known === word);
  if (operator) return operator;
  const hint = /^=+$/.test(word) ? " Did you mean ==?" : suggestion(word, OPERATORS);
  throw invalid("when", `${quoted(typed)} is not an operator.${hint} The operators are ${OPERATORS.join(", ")}.`);
}

type Test = (found: unknown) => boolean;

function testOf(operator: Exclude<Operator, Search>, text: string, kind: PathInfo["kind"]): Test {
  switch (operator) {
    case "exists":
    case "missing":
      if (text !== "") throw invalid("when", `${operator} takes no value, but ${quoted(text)} follows it.`);
      return () => operator === "exists";
    case "==":
    case "!=":
    case "in":
    case "not_in": {
      const values = operator.endsWith("in") ? readList(text) : [readValue(text)];
      const tests = values.map((value) => equalTo(value, kind));
      return (found) => {
        // Written out once, for all the values.
        const single = typeof found === "object" ? textOf(found) : found;
        return tests.some((test) => test(single)) === (operator === "==" || operator === "in");
      };
    }
    default: {
      const bound = readNumber(readValue(text));
      return (found) => {
        const number = numberIn(found);
        if (number === undefined) return false;
        if (number === bound) return operator.endsWith("=");
        return operator.startsWith(">") ? number > bound : number < bound;
      };
    }
  }
}

function equalTo(value: string, kind: PathInfo["kind"]): Test {
  const word = value.toLowerCase();
  if (kind === "boolean" && word !== "true" && word !== "false") {
    throw invalid("when", `The value must be true or false; got ${quoted(value)}.`);
  }
  const number = kind === "number" ? readNumber(value) : numberIn(value);
  return (found) => {
    const as = kind === "any" ? typeof found : kind;
    if (as === "number") return number !== undefined && numberIn(found) === number;
    return textOf(found) === (as === "boolean" ? word : value);
  };
}

function readNumber(value: string): number {
  const number = numberIn(value);
  if (number !== undefined) return number;
  throw invalid("when", `The value must be a plain number, such as 1500; got ${quoted(value)}.`);
}

function searchFor(operator: Search, value: string): Omit<Clause, "path"> {
  const regex = operator === "regex" ? compileRegex(value, "when") : undefined;
  const fits = (text: string): boolean => {
    if (regex) return regex.search(text) >= 0;
    return operator === "glob" ? globMatches(value, text) : text.includes(value);
  };
  const steps = (text: string): number => (regex ? regex.size * (text.length + 1) : stepsToFind(value, text));
  const textsOf = (found: unknown): string[] =>
    (Array.isArray(found) ? found : [found]).filter((item) => item !== null).map(textOf);
  return {
    holds: (found) => textsOf(found).some(fits),
    steps: (found) => textsOf(found).reduce((sum, text) => sum + STEPS_FOR_AN_ITEM + steps(text), 0),
  };
}
