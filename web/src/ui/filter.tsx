/** Filters live in the address, so that a filtered list can be reloaded and shared. */
import { type ReactNode, useEffect, useState } from "react";
import { useSearchParams } from "wouter";
import { useSearch } from "wouter/use-browser-location";
import { inWords } from "./status.tsx";

/** With `allowed`, any other value in the address counts as none. */
export function useFilter<Value extends string = string>(
  name: string,
  allowed?: readonly Value[],
): [Value | undefined, (value: Value | undefined) => void] {
  const [, setParams] = useSearchParams();
  // The router's own parameters are decoded twice, which would turn a typed "%41" into "A".
  const params = new URLSearchParams(useSearch());
  const given = (params.get(name) || undefined) as Value | undefined;
  const set = (value: Value | undefined): void => {
    const next = new URLSearchParams(location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  };
  return [allowed ? allowed.find((value) => value === given) : given, set];
}

/** The value, once typing has paused. */
export function useSettled<Value>(value: Value): Value {
  const text = JSON.stringify([value]);
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), 200);
    return () => clearTimeout(timer);
  }, [text]);
  return JSON.parse(settled)[0] ?? undefined;
}

interface ChoicesProps<Value> {
  label: string;
  /** Undefined stands for "All". */
  options: readonly Value[];
  value: Value;
  onChange(value: Value): void;
  nameOf?(value: Value): string;
}

export function Choices<Value extends string | undefined>(props: ChoicesProps<Value>): ReactNode {
  const { label, options, value, onChange, nameOf = (option) => inWords(option ?? "all") } = props;
  return (
    <fieldset className="choices" aria-label={label}>
      {options.map((option) => (
        <button key={option ?? ""} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {nameOf(option)}
        </button>
      ))}
    </fieldset>
  );
}
