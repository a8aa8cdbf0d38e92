/** Tells an agent that goes round in circles from one that makes progress. */
import type { Step } from "./steps.ts";

const LONGEST_CYCLE = 4;
const WARN_AT = 3;
const FAIL_AT = 5;

interface Loop {
  verdict: "warn" | "fail";
  /** The names of the tools in the cycle. */
  tools: string[];
}

/** Looks at the end of the steps. A loop gets `warn` at exactly one step, so it is warned once. */
export function detectLoop(steps: readonly Step[]): Loop | undefined {
  const recent = steps.slice(-LONGEST_CYCLE * FAIL_AT).reverse();
  const signatures = recent.map(signatureOf);
  let found: Loop | undefined;
  for (let period = 1; period <= LONGEST_CYCLE; period++) {
    let length = period;
    while (length < signatures.length && signatures[length] === signatures[length - period]) length++;
    const tools = [...new Set(recent.slice(0, period).flatMap(({ reply }) => reply.calls.map((call) => call.name)))];
    if (length >= period * FAIL_AT) return { verdict: "fail", tools };
    if (length === period * WARN_AT) found ??= { verdict: "warn", tools };
  }
  return found;
}

function signatureOf({ reply, results }: Step): string {
  return reply.calls
    .map((call) => {
      const result = results.find(({ call_id }) => call_id === call.id);
      return JSON.stringify([call.name, canonical(call.arguments), result?.digest ?? result?.text]);
    })
    .sort()
    .join();
}

/** The same text for the same arguments, whatever their key order and spacing. */
function canonical(json: string): string {
  try {
    return JSON.stringify(JSON.parse(json.trim() || "{}") ?? {}, (_key, value: unknown) =>
      value && typeof value === "object" && !Array.isArray(value)
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
        : value,
    );
  } catch {
    return json;
  }
}
