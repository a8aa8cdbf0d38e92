/** The arguments of an operation or a tool, as a table. */
import type { JsonSchema } from "../src/base/input/json-schema.ts";
import { fields } from "../src/engine/tasks/fields.ts";
import { code, sentence, table } from "./markdown.ts";
import { MEANINGS } from "./meanings.ts";
import { defaultOf, type Property, propertiesOf, splitDefault, typeOf } from "./values.ts";

const TAKE_TASK_FIELDS = ["create_task", "update_task"];

export function argumentBlocks(owner: string, input: JsonSchema): string[] {
  const takesFields = TAKE_TASK_FIELDS.includes(owner);
  const own = propertiesOf(input).filter(({ name }) => !takesFields || !fields.some((field) => field.name === name));
  const rows = own.map((argument) => {
    const { name, schema, required } = argument;
    const { meaning, byDefault = required ? "required" : defaultOf(schema) } = splitDefault(meaningOf(owner, argument));
    return [code(name), typeOf(schema), byDefault ?? "", meaning];
  });
  return [
    takesFields ? `It takes the [fields of a task](task-fields.md)${rows.length > 0 ? ", and also:" : "."}` : "",
    table(["Argument", "Type", "Default", "Meaning"], rows),
  ];
}

function meaningOf(owner: string, { name, schema }: Property): string {
  const meaning = MEANINGS[`${owner}.${name}`] ?? (schema.description ? sentence(schema.description) : MEANINGS[name]);
  if (!meaning) throw new Error(`${owner}.${name} needs a .describe(), or a line in manual/meanings.ts.`);
  return meaning;
}
