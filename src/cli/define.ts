/** Declares a command that talks to the server: its flags, its call, and how its result is shown. */

import { type Command, Option } from "commander";
import type { Client } from "../client/client.ts";
import { isUnit, readAmount, type Unit } from "../engine/usage/amounts.ts";
import { connect } from "./connect.ts";
import { type Columns, table } from "./layout.ts";
import { note, print, printJson, warn } from "./output.ts";

/**
 * By the field's name in the API: a word for its value, or null for a switch, its help, and whether it may repeat.
 * The words `tokens`, `seconds` and `dollars` make it an amount, which may be typed as 50k, 2h or $5.
 */
export type Flags = Record<string, readonly [value: string | null, help: string, repeats?: true]>;

export interface Invocation<Given extends Flags = Flags> {
  client: Client;
  /** The command's first argument, or "" where it was left out. */
  argument: string;
  /** Any arguments after that. */
  more: string[];
  /** The flags that were given, as typed. The server reads numbers and words leniently, and explains bad ones. */
  flags: {
    [Name in keyof Given]?: Given[Name][0] extends null ? true : Given[Name][2] extends true ? string[] : string;
  };
  json: boolean;
}

interface Definition<Given extends Flags, Result> {
  description: string;
  flags?: Given;
  /** Its parent alone does the same. */
  isDefault?: true;
  /** Gives what `--json` prints, or nothing if it has printed for itself. */
  run(invocation: Invocation<Given>): Promise<Result | undefined>;
  show?(result: Result): string;
}

export function define<const Given extends Flags, Result extends object>(
  parent: Command,
  usage: string,
  { description, flags, isDefault, run, show }: Definition<Given, Result>,
): void {
  const command = parent.command(usage, { isDefault }).description(description);
  const options = Object.entries(flags ?? {}).map(([name, [value, help, repeats]]) => {
    const option = new Option(`--${name.replaceAll("_", "-")}${value ? ` <${value}>` : ""}`, help);
    if (repeats) option.argParser((text, earlier: string[] = []) => [...earlier, text]);
    else if (isUnit(value)) option.argParser((text) => amountOf(option, value, text));
    command.addOption(option);
    return [name, option.attributeName()] as const;
  });
  command.action(async () => {
    const values = command.optsWithGlobals();
    const given = options.filter(([, key]) => key in values).map(([name, key]) => [name, values[key]]);
    const client = connect();
    const json = Boolean(values.json);
    const [argument = "", ...more] = command.args;
    const result = await run({ client, argument, more, flags: Object.fromEntries(given), json });
    if (!result) return;
    if (json) return printJson(result);
    if (show) print(show(result));
    if ("warnings" in result) warn(result.warnings as string[]);
    if ("next_cursor" in result && result.next_cursor) note(`There are more: add --cursor ${result.next_cursor}`);
  });
}

function amountOf(option: Option, unit: Unit, text: string): string {
  if (unit === "dollars" && text.trim() === "") {
    warn([`${option.long} is empty, and is ignored. A shell drops "$5", so write '$5' or 5.`]);
  }
  return String(readAmount(unit, text));
}

/** Flags are text where the API's types want numbers and fixed words. Checking them is left to the server. */
export function unchecked(input: object): never {
  return input as never;
}

export const pageFlags = {
  limit: ["count", "how many to show, up to 200 (default: 20)"],
  cursor: ["cursor", "go on from an earlier page"],
} as const;

export function showPage<Row>(things: string, columns: Columns<Row>): (page: { items: Row[] }) => string {
  return ({ items }) => (items.length > 0 ? table(items, columns) : `No ${things}.`);
}

/** For a command that needs no saved login: prints its result in whichever form was asked for. */
export function report(command: Command, result: object, text: string): void {
  if (command.optsWithGlobals().json) printJson(result);
  else print(text);
}
