/** The server names a field as the API does. A person knows it by its label. */
import { useEffect } from "react";

/** Of the inputs on the screen, by their field's name. */
const labels = new Map<string, string>();

export function useLabel(name: string | undefined, label: string): void {
  useEffect(() => {
    if (!name) return;
    labels.set(name, label);
    return () => void labels.delete(name);
  }, [name, label]);
}

/** A name without an underscore is also an ordinary word, so it counts only as the subject of a line. */
const SUBJECT = /^([a-z][a-z_]*)(?:\[(\d+)\])?(?=[:,] | (?:must|is|are|has|holds|applies|needs|cannot|takes) )/gm;
/** What is in quotes is what the person typed, or an example. */
const QUOTED_OR_NAME = /"(?:[^"\\]|\\.)*"|“[^”]*”|\{\{.*?\}\}|(?<![\w./-])[a-z]+(?:_[a-z]+)+\b/g;

/** `own` is the input that the message stands under, if any. */
export function withLabels(message: string, own?: { name?: string; label: string }): string {
  return message
    .replace(SUBJECT, (whole, name: string, index: string | undefined, at: number) => {
      const label = labels.get(name) ?? (at === 0 && !own?.name ? own?.label : undefined);
      if (!label) return whole;
      return index ? `${label}, item ${Number(index) + 1}` : label;
    })
    .replace(QUOTED_OR_NAME, (whole) => (labels.has(whole) ? `“${labels.get(whole)}”` : whole));
}
