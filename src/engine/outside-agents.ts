/** The way in for agents that work outside Rouse. MCP and the library's tool set both come through here. */
import { z } from "zod";
import { toolSchema } from "../agent/tool-schema.ts";
import { RouseError } from "../base/errors.ts";
import { shown } from "../base/input/validate.ts";
import { nearest } from "../base/nearest.ts";
import { grantsBeyond } from "./access/compare.ts";
import { accessTo } from "./access/gate.ts";
import { DEFAULT_PROFILE, findProfile, type Profile, usableProfile } from "./access/profiles.ts";
import type { Core } from "./core/core.ts";
import { type Caller, type Context, type Operation, operation } from "./core/operation.ts";
import { findUser } from "./users/users.ts";

type Call = (core: Core, operation: Operation, input: unknown, caller: Caller, signal: AbortSignal) => Promise<unknown>;

const object = z.record(z.string(), z.unknown());

const profileField = z
  .string()
  .optional()
  .describe("The access profile to act under. Default: that of an agent's token, or standard");

const toolView = z.object({
  name: z.string(),
  description: z.string(),
  effect: z.enum(["read", "create", "change"]),
  input_schema: object,
  output_schema: object,
});

export function outsideAgentOperations(operations: readonly Operation[], call: Call) {
  const tools = operations.filter(({ audience }) => audience === "tool");

  const listTools = operation({
    name: "list_tools",
    description: "The tools that the caller may use as an agent, with their JSON Schemas.",
    route: { method: "GET", path: "/v1/tools" },
    audience: "everyone",
    effect: "read",
    input: z.strictObject({ profile: profileField }),
    output: z.object({ profile: z.string(), tools: z.array(toolView) }),
    async handle(input, context) {
      const profile = await actingProfile(context, input.profile);
      // A tool under `ask` is left out as well, since such an agent cannot wait for a person.
      const allowed = tools.filter(({ name }) => context.policy.enabled && accessTo(profile, name) === "allow");
      return { profile: profile.name, tools: allowed.map(viewTool) };
    },
  });

  const callTool = operation({
    name: "call_tool",
    description: "Calls a tool as an agent, even with a person's token, and gives that tool's output.",
    route: { method: "POST", path: "/v1/tools/call" },
    audience: "everyone",
    effect: "change",
    input: z.strictObject({ name: z.string(), arguments: z.unknown().optional(), profile: profileField }),
    output: z.looseObject({}),
    async handle(input, context) {
      const tool = tools.find(({ name }) => name === input.name);
      if (!tool) throw noSuchTool(input.name, tools);
      const profile = await actingProfile(context, input.profile);
      const agent = { ...context.caller, agent: { profile: profile.name } };
      return (await call(context, tool, input.arguments, agent, context.signal)) as Record<string, unknown>;
    },
  });

  return [listTools, callTool] as const;
}

/** A person may lend an agent any profile of theirs. An agent's token can only be narrowed. */
async function actingProfile({ config, store, caller }: Context, asked: string | undefined): Promise<Profile> {
  const user = await findUser(store.db, caller.userId);
  if (!caller.agent) return usableProfile(config, user, asked ?? DEFAULT_PROFILE, "profile");
  const own = findProfile(config, user, caller.agent.profile);
  if (!own) {
    throw new RouseError("forbidden", `This token's access profile, ${caller.agent.profile}, is gone or withdrawn.`);
  }
  if (asked === undefined) return own;
  const wanted = usableProfile(config, user, asked, "profile");
  const beyond = grantsBeyond(own, wanted);
  if (beyond.length === 0) return wanted;
  const message = `This token has the access profile ${own.name}, and cannot take ${wanted.name}, which adds`;
  throw new RouseError("forbidden", `${message} ${beyond.join(", ")}.`, { field: "profile" });
}

function viewTool({ name, description, effect, input, output }: Operation): z.infer<typeof toolView> {
  // A named object would be only a `$ref`, and clients look for the fields at the top.
  const unnamed = output instanceof z.ZodObject ? z.object(output.shape) : output;
  // As `input`, objects stay open to fields that a later release adds. Older validators refuse the dialect's name.
  const { $schema: _, ...output_schema } = z.toJSONSchema(unnamed, { io: "input", unrepresentable: "any" });
  return { name, description, effect, input_schema: toolSchema(input), output_schema };
}

function noSuchTool(name: string, tools: readonly Operation[]): RouseError {
  const near = nearest(
    name,
    tools.map((tool) => tool.name),
  );
  const hint = near ? ` Did you mean ${near}?` : "";
  return new RouseError("not_found", `There is no tool named ${shown(name)}.${hint}`, { field: "name" });
}
