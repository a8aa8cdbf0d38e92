/** The flags of `task create` and `task update`, one for each field of a task. */
import { invalid } from "../../base/errors.ts";
import { CLEARABLE, type Fields, fields, fieldsEndingWith } from "../../engine/tasks/fields.ts";
import type { Invocation } from "../define.ts";
import { readText } from "../input.ts";

const inOrder = fieldsEndingWith("notify", "precheck", "timeout_seconds", "token_budget", "daily_cost_limit_usd");
const { prompt: promptFlag, ...others } = Object.fromEntries(inOrder.map(({ name, flag }) => [name, flag])) as {
  [Name in keyof Fields]: Fields[Name]["flag"];
};

export const taskFlags = {
  prompt: promptFlag,
  prompt_file: ["file", "read the prompt from a file"],
  ...others,
} as const;

const clearable = `${CLEARABLE.slice(0, -1).join(", ")} or ${CLEARABLE.at(-1)}`.replaceAll("_", "-");
export const clearFlag = ["field", `remove ${clearable}; may be repeated`, true] as const;

/** A lone value may be the API's JSON, which the server reads. */
export function listOf(texts: string[]): string[] | string | undefined {
  return texts.length === 1 ? texts[0] : texts;
}

function bindingsOf(texts: string[]): Record<string, string> | string | undefined {
  if (texts.length === 1 && texts[0]?.trim().startsWith("{")) return texts[0];
  const pairs = texts.flatMap((text) => text.split(","));
  return Object.fromEntries(
    pairs.map((pair) => {
      const [name, path, more] = pair.split("=").map((part) => part.trim());
      if (name && path && more === undefined) return [name, path];
      throw invalid("bind", `--bind takes name=path, such as found=answer; got ${JSON.stringify(pair)}.`);
    }),
  );
}

/** The fields for the API. `argument` is a prompt given without a flag. */
export async function taskFields(
  { prompt, prompt_file, bind, ...rest }: Invocation<typeof taskFlags>["flags"],
  argument = "",
): Promise<Record<string, unknown>> {
  const given: Record<string, unknown> = { ...rest, bind: bind && bindingsOf(bind) };
  for (const { name, onNull } of fields) {
    const value = given[name];
    if (Array.isArray(value)) given[name] = listOf(value);
    if (onNull && String(value).trim().toLowerCase() === "default") given[name] = null;
  }
  const [source, another] = [argument, prompt, prompt_file].filter(Boolean);
  if (another) throw invalid("prompt", "Give the prompt in one way: as an argument, --prompt or --prompt-file.");
  if (source) given.prompt = source === "-" || prompt_file ? await readText(source, "prompt") : source;
  return given;
}
