/** A plugin's operation reaches HTTP, OpenAPI and the library as Rouse's own do. */

import type { z } from "zod";
import { toolSchema } from "../agent/tool-schema.ts";
import { parseInput } from "../base/input/parse.ts";
import { type Redact, redactAll } from "../base/redact.ts";
import type { Operation, Route } from "../engine/core/operation.ts";
import type { Tool } from "../engine/work/tool.ts";
import type { Acting } from "./origin.ts";
import { shorten } from "./short-rows.ts";

export type OperationInfo = Pick<Operation, "name" | "description" | "audience" | "effect" | "input" | "shortRows">;

/** What `defineOperation` takes. Its other members are those of `Operation`. */
export interface PluginOperation<
  Name extends string = string,
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodType = z.ZodType,
  At extends Route = Route,
> extends Omit<Operation<Name, Input, Output, At>, "audience" | "handle"> {
  /** A `tool` is open to people, and to agents whose profile lists it. */
  readonly audience: "tool" | "people" | "admins";
  /**
   * Does the work. A `RouseError` is answered with its code, and any other throw with 500. Return the reply from the
   * last write, and it is saved there with the call's idempotency key.
   */
  handle(input: z.output<Input>, context: Acting): Promise<z.output<Output>>;
}

/** It only infers the types. */
export function defineOperation<
  const Name extends string,
  Input extends z.ZodObject,
  Output extends z.ZodType,
  const At extends Route,
>(declaration: PluginOperation<Name, Input, Output, At>): PluginOperation<Name, Input, Output, At> {
  return declaration;
}

export function toolOf(
  api: { call(name: string, input: unknown, as: Acting): Promise<unknown>; redact?: Redact },
  { name, description, effect, input, shortRows }: OperationInfo,
): Tool {
  return {
    name,
    description,
    parameters: toolSchema(input),
    readOnly: effect === "read",
    preview: async (given) => void parseInput(input, given),
    async run(input, context) {
      const whole = await api.call(name, input, context);
      // Only a whole secret can be known, so it is masked before any text is cut.
      const output = shortRows ? shorten(shortRows, input, api.redact ? redactAll(whole, api.redact) : whole) : whole;
      return { text: JSON.stringify(output), gist: gistOf(output, context.caller.agent?.run?.id) };
    },
  };
}

/** A run that looks at itself, or at the clock, sees something new each time. That is not progress. */
function gistOf(output: unknown, ownRunId: string | undefined): string {
  return JSON.stringify(output, (key, value: unknown) => {
    if (key === "now" || key === "now_local") return undefined;
    const isOwnRun = typeof value === "object" && value !== null && "run_id" in value && value.run_id === ownRunId;
    return isOwnRun ? ownRunId : value;
  });
}
