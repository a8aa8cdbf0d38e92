/** The flags of `task create` and `task update`. A new field of a task is one line here. */
import { invalid } from "../../base/errors.ts";
import { MISSED_RULES, OVERLAP_MODES } from "../../vocabulary.ts";
import type { Invocation } from "../define.ts";
import { readText } from "../input.ts";

const limitFlags = {
  timeout_seconds: ["seconds", 'working time of one run, or "default"'],
  token_budget: ["tokens", 'tokens that one run may spend, or "default"'],
  daily_cost_limit_usd: ["dollars", 'what its runs may cost in 24 hours, or "default" for no limit of its own'],
} as const;

export const taskFlags = {
  prompt: ["text", 'what each run must do; "-" reads standard input'],
  prompt_file: ["file", "read the prompt from a file"],
  run_at: ["time", 'fire once: ISO 8601, "now", "in 20m" or "tomorrow 9am"'],
  cron: ["expression", 'fire repeatedly: "30 8 * * mon-fri", "@daily" or "@every 90m"'],
  on: ["type", "fire on this type of event: see rouse event types"],
  scope: ["pattern", "only events of this scope; for task.* events, a task's id or title will do"],
  when: ["clause", 'a clause that must hold, such as "error_kind == timeout"; may be repeated', true],
  bind: ["name=path", "give {{name}} in the prompt this value of the event; may be repeated", true],
  debounce_seconds: ["seconds", "fire once after this much quiet"],
  timezone: ["zone", "an IANA name, such as Europe/Berlin"],
  title: ["text", "a name for it (default: the start of the prompt)"],
  mode: ["mode", `while an earlier run is unfinished: ${OVERLAP_MODES.join(", ")}`],
  missed: ["rule", `for a time that passed while the server was down: ${MISSED_RULES.join(", ")}`],
  access_profile: ["name", "what its runs may do"],
  model: ["model", 'provider/model, or "default"'],
  notify: ["channel", "send its results to this channel; may be repeated", true],
  precheck: ["command", "run this first, and skip the run if it prints nothing"],
  ...limitFlags,
} as const;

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
  { prompt, prompt_file, when, bind, notify, ...rest }: Invocation<typeof taskFlags>["flags"],
  argument = "",
): Promise<Record<string, unknown>> {
  const fields: Record<string, unknown> = { ...rest, when: when && listOf(when), bind: bind && bindingsOf(bind) };
  fields.notify = notify && listOf(notify);
  for (const name of Object.keys(limitFlags)) {
    if (String(fields[name]).trim().toLowerCase() === "default") fields[name] = null;
  }
  const [source, another] = [argument, prompt, prompt_file].filter(Boolean);
  if (another) throw invalid("prompt", "Give the prompt in one way: as an argument, --prompt or --prompt-file.");
  if (source) fields.prompt = source === "-" || prompt_file ? await readText(source, "prompt") : source;
  return fields;
}
