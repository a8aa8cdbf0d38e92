/** `bind` fills in a prompt and never a command, where an outsider's words would be run. */
import { valueAt } from "../../base/input/schema.ts";
import { type Problem, problemAt } from "../../base/input/validate.ts";
import { PLACEHOLDER } from "../../match/bind.ts";
import { type FieldName, fields } from "./fields.ts";

/** Other text in double braces is left alone, since many programs take templates. */
export function unfilledNames(task: unknown, bind: unknown): { field: FieldName; fault: string }[] {
  const bound = Object.keys(bind ?? {}).map((name) => name.trim());
  return fields.flatMap(({ name: field, command }) => {
    const used = command ? [...String(valueAt(task, [field])).matchAll(PLACEHOLDER)] : [];
    const names = new Set(used.flatMap(([, name = ""]) => (bound.includes(name) ? [`{{${name}}}`] : [])));
    const fault = `has ${[...names].join(" and ")}, which bind fills in only in the prompt. A command can read the event from the JSON file that ROUSE_EVENT names.`;
    return names.size > 0 ? [{ field, fault }] : [];
  });
}

export function placeholderWarnings(declared: readonly unknown[]): Problem[] {
  return declared.flatMap((entry, index) =>
    unfilledNames(entry, valueAt(entry, ["bind"])).map(({ field, fault }) =>
      problemAt(["tasks", "declared", index, field], fault),
    ),
  );
}
