/** A plugin's operation reaches HTTP, OpenAPI and the library as Rouse's own do. */
import type { z } from "zod";
import type { Operation, Route } from "../base/operation.ts";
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
