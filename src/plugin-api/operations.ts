/** A plugin's operation reaches HTTP, OpenAPI and the library as Rouse's own do. */
import type { z } from "zod";
import { toolSchema } from "../agent/tool-schema.ts";
import type { Operation, Route } from "../engine/core/operation.ts";
import type { Tool } from "../engine/work/tool.ts";
import type { Acting } from "./origin.ts";

export type OperationInfo = Pick<Operation, "name" | "description" | "audience" | "effect" | "input">;

export interface PluginOperation<
  Name extends string = string,
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodType = z.ZodType,
  At extends Route = Route,
> extends Omit<Operation<Name, Input, Output, At>, "audience" | "handle"> {
  /** A `tool` is open to people, and to agents whose profile lists it. */
  readonly audience: "tool" | "people" | "admins";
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
  api: { call(name: string, input: unknown, as: Acting): Promise<unknown> },
  { name, description, effect, input }: OperationInfo,
): Tool {
  return {
    name,
    description,
    parameters: toolSchema(input),
    readOnly: effect === "read",
    async run(input, context) {
      const output = await api.call(name, input, context);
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
