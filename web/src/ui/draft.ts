/** What was typed and not sent. It outlasts leaving the page and reloading it, but not its user's signing out. */
import { useState } from "react";
import { keep, readKept } from "../api/kept.ts";

export function readDraft<Value>(name: string): Value | undefined {
  return readKept(`draft:${name}`);
}

/** Call it once the draft is saved or discarded. What is on the screen stays. */
export function dropDraft(name: string): void {
  keep(`draft:${name}`, undefined);
}

/** Like `useState`, for a value that JSON can hold. With no name, nothing is kept. */
export function useDraft<Value>(name: string | undefined, blank: Value): [Value, (value: Value) => void] {
  const open = (): { name?: string; value: Value } => ({ name, value: (name && readDraft<Value>(name)) || blank });
  const [draft, setDraft] = useState(open);
  if (draft.name !== name) setDraft(open());
  const write = (value: Value): void => {
    if (name) keep(`draft:${name}`, JSON.stringify(value) === JSON.stringify(blank) ? undefined : value);
    setDraft({ name, value });
  };
  return [draft.value, write];
}
