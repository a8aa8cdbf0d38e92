/**
 * The text of declared tasks. What is stored names a secret as the configuration does, as in `${TOKEN}`. A command
 * gets its values from the configuration as it starts, and only in its own task, so a copy of its text is worth nothing.
 */

import { valueAt } from "../../base/input/schema.ts";
import { type Problem, problemAt } from "../../base/input/validate.ts";
import { MASK, redactAll, redactor } from "../../base/redact.ts";
import type { Config } from "../../config/config.ts";
import { secretsInArgs } from "../../config/secrets.ts";
import { replaceReferences } from "../../config/variables.ts";
import { type FieldName, fields } from "./fields.ts";

const TEXTS = fields.filter(({ text }) => text);
const WORD = /(?:"[^"]*"|'[^']*'|[^\s"';|&()<>])+/g;

/** The fields of free text of the entry at this index, as they are stored. `entry` has their values filled in. */
export function storedTexts(config: Config, index: number, entry: unknown): Partial<Record<FieldName, unknown>> {
  const redact = redactor(config.secrets);
  const harmless = (reference: string): string | undefined => {
    const value = config.references[reference];
    return value && redact(value) === value ? value : undefined;
  };
  const stored = (filled: unknown, written: unknown, command: boolean): unknown => {
    if (Array.isArray(filled))
      return filled.map((item, at) => stored(item, Array.isArray(written) ? written[at] : undefined, command));
    if (typeof filled !== "string" || typeof written !== "string") return redactAll(filled, redact);
    // Any variable of a command may be a secret, whatever its name.
    if (command) return redact(withLf(replaceReferences(written, () => undefined)));
    return redact(filled) === filled ? filled : redact(replaceReferences(written, harmless));
  };
  return Object.fromEntries(
    TEXTS.filter(({ name }) => valueAt(entry, [name]) !== undefined).map(({ name, command = false }) => [
      name,
      stored(valueAt(entry, [name]), valueAt(config.tasks.asWritten, [index, name]), command),
    ]),
  );
}

/** What a task's stored command stands for. Nothing, if it lacks values that the configuration no longer gives it. */
export function filledCommand(
  config: Config,
  declaredName: string | null,
  field: FieldName,
  stored: string,
): string | undefined {
  if (declaredName === null || !mayLackValues(stored)) return stored;
  const { declared } = config.tasks;
  const index = declared.findIndex((entry) => String(valueAt(entry, ["name"])).toLowerCase() === declaredName);
  const filled = valueAt(declared[index], [field]);
  const isSame = typeof filled === "string" && storedTexts(config, index, declared[index])[field] === stored;
  return isSame ? withLf(filled) : undefined;
}

export function mayLackValues(stored: string): boolean {
  return stored.includes("${") || stored.includes(MASK);
}

/** As in `curl -H "Authorization: Bearer KEY"`. A command also holds ordinary words in such places, as in a search. */
export function secretsInCommands(declared: readonly unknown[]): string[] {
  const commands = declared.flatMap((entry) => TEXTS.map(({ name, command }) => command && valueAt(entry, [name])));
  return commands
    .filter((command) => typeof command === "string")
    .flatMap((command) => secretsInArgs((command.match(WORD) ?? []).map((word) => word.replace(/["']/g, ""))))
    .filter((value) => !/[$`\s]/.test(value) && /\d|.{20}/.test(value));
}

/** Only a command gets a secret's value, so any other field that holds one will not do what its writer meant. */
export function secretWarnings(config: Config): Problem[] {
  const redact = redactor(config.secrets);
  const fault = "holds a secret, or a file's text, which is neither stored nor sent to a model. The task goes without.";
  return config.tasks.declared.flatMap((entry, index) =>
    TEXTS.flatMap(({ name, command }) => {
      const holds = !command && redact.spans(String(valueAt(entry, [name]))).length > 0;
      return holds ? [problemAt(["tasks", "declared", index, name], fault)] : [];
    }),
  );
}

/** To bash, a carriage return is part of a word. */
function withLf(command: string): string {
  return command.replaceAll("\r\n", "\n");
}
