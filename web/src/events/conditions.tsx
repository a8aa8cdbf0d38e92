/** A trigger's clauses, each as a path, an operator and a value. */
import { Plus, X } from "lucide-react";
import { type ReactNode, useId } from "react";
import { OPERATORS_OF, type Operator, SHAPE } from "../../../src/match/operators.ts";
import type { EventType } from "./catalog.tsx";

const WORDS: Record<Operator, string> = {
  "==": "is",
  "!=": "is not",
  in: "is one of",
  not_in: "is none of",
  ">": "is over",
  ">=": "is at least",
  "<": "is under",
  "<=": "is at most",
  contains: "contains",
  glob: "fits the pattern",
  regex: "fits the regex",
  exists: "exists",
  missing: "is missing",
};

interface ConditionsProps {
  type?: EventType;
  value: string[];
  onChange(value: string[]): void;
  error?: string;
}

export function Conditions({ type, value, onChange, error }: ConditionsProps): ReactNode {
  const noteId = useId();
  const paths = type?.when_paths ?? [];
  const operatorsOf = (path: string): readonly string[] =>
    OPERATORS_OF[type?.paths?.find((one) => one.path === path)?.kind ?? "any"];
  const hint = value.length > 0 ? "All of them must hold." : "With none, every event in the scope fires it.";
  const takesValue = (operator: string): boolean => operator !== "exists" && operator !== "missing";
  const write = (path: string, wanted = "", text = ""): string => {
    const operators = operatorsOf(path);
    const operator = operators.includes(wanted) ? wanted : (operators[0] ?? "");
    return takesValue(operator) ? `${path} ${operator} ${text}` : `${path} ${operator}`;
  };
  return (
    <fieldset className="field conditions">
      <legend>Conditions</legend>
      {value.map((clause, index) => {
        const [, path = "", typed = "", rest = ""] = SHAPE.exec(clause) ?? [];
        const operator = typed.toLowerCase().replace(/^not.*in$/, "not_in");
        const text = rest.replace(/^ /, "");
        const set = (changed: string): void => onChange(value.with(index, changed));
        const name = `Condition ${index + 1}`;
        return (
          <div key={index} className="condition">
            <select
              aria-label={`${name}: path`}
              aria-invalid={error !== undefined}
              aria-describedby={noteId}
              value={path}
              onChange={({ target }) => set(write(target.value, operator, text))}
            >
              {[...new Set([...paths, path])].map((one) => (
                <option key={one}>{one}</option>
              ))}
            </select>
            <select
              aria-label={`${name}: test`}
              value={operator}
              onChange={({ target }) => set(write(path, target.value, text))}
            >
              {[...new Set([...operatorsOf(path), operator])].map((one) => (
                <option key={one} value={one}>
                  {WORDS[one as Operator] ?? one}
                </option>
              ))}
            </select>
            {takesValue(operator) && (
              <input
                aria-label={`${name}: value`}
                className="mono"
                autoCapitalize="off"
                spellCheck={false}
                placeholder={operator.endsWith("in") ? "a, b" : undefined}
                value={text}
                onChange={({ target }) => set(`${path} ${operator} ${target.value}`)}
              />
            )}
            <button
              type="button"
              className="button"
              aria-label={`Remove ${name.toLowerCase()}`}
              onClick={() => onChange(value.toSpliced(index, 1))}
            >
              <X aria-hidden />
            </button>
          </div>
        );
      })}
      <p id={noteId} className={error ? "small error" : "small muted"} role={error ? "alert" : undefined}>
        {error ? error.replace(/^when\[(\d+)\]/, (_, index) => `Condition ${Number(index) + 1}`) : hint}
      </p>
      <button
        type="button"
        className="button"
        disabled={!paths[0]}
        onClick={() => onChange([...value, write(paths[0] ?? "")])}
      >
        <Plus aria-hidden /> Add a condition
      </button>
    </fieldset>
  );
}
