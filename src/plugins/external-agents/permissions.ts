/** Answers an external agent's requests for permission, and carries a person's approval over to its next start. */
import { createHash } from "node:crypto";
import type { ToolCallContent, ToolCallUpdate } from "@agentclientprotocol/sdk";
import { type PluginApi, redactAll, type ToolContext } from "../../plugin.ts";
import type { Json } from "./json.ts";
import { ruleOn } from "./rules.ts";

/** What a parked call keeps. It comes back only if the person approved. */
interface Saved {
  /** The call that they were asked about, as they saw it. */
  asked?: Json;
  /** The digests of approved calls that the agent has not yet made, and of those that it has. */
  granted: string[];
  made: string[];
  steps: string[];
}

export class Permissions {
  readonly #agent: string;
  readonly #context: ToolContext;
  readonly #api: PluginApi;
  readonly #saved: Saved;

  constructor(agent: string, context: ToolContext, api: PluginApi) {
    this.#agent = agent;
    this.#context = context;
    this.#api = api;
    this.#saved = (context.resumed as Saved | undefined) ?? { granted: [], made: [], steps: [] };
  }

  get earlierSteps(): readonly string[] {
    return this.#saved.steps;
  }

  /** What an agent that starts again is told after its prompt. */
  briefing(): string[] {
    const { asked, steps } = this.#saved;
    if (!asked) return [];
    const lines = [
      "\n\n[Notice from Rouse] You began this work before, and were stopped to wait for a person. Your changes are still there.",
      ...(steps.length > 0 ? ["Your calls so far:", ...steps] : []),
      `They have approved this call, once. Make it again exactly, and then go on: ${JSON.stringify(asked)}`,
    ];
    return [lines.join("\n")];
  }

  /** Gives the reason to refuse the call, if there is one. It throws if a person has to decide. */
  judge(call: ToolCallUpdate, steps: string[]): string | undefined {
    const ruling = ruleOn(call, this.#agent, this.#context.profile);
    if (ruling === "allow") return undefined;
    if ("refusal" in ruling) return ruling.refusal;
    const { granted, made } = this.#saved;
    const digest = digestOf(call);
    if (granted.includes(digest)) {
      made.push(...granted.splice(granted.indexOf(digest), 1));
      return undefined;
    }
    // Until it reaches the call that it waited for, it is retracing its steps. To ask again would never end.
    if (granted.length > 0 && made.includes(digest)) return "not repeated";

    const { redact } = this.#api;
    const shown = redactAll(call, redact);
    const asked: Json = { kind: shown.kind, title: shown.title, ...detailsOf(shown) };
    const saved: Saved = { asked, granted: [...granted, digest], made, steps: steps.map(redact) };
    this.#context.requireApproval({ ...ruling, key: redact(ruling.key), step: { arguments: asked, saved } });
    return undefined;
  }
}

/** A title is often in a model's words, which differ each time, so it counts only where there is no input or change. */
function digestOf(call: ToolCallUpdate): string {
  const details = detailsOf(call);
  const identity = [call.kind, details, details.input || details.changes ? null : call.title];
  return createHash("sha256").update(JSON.stringify(identity)).digest("base64url");
}

function detailsOf({ rawInput, content, locations }: ToolCallUpdate): Json {
  const changes = content?.flatMap(changeOf) ?? [];
  if (changes.length > 0) return { input: rawInput, changes };
  // Paths may come in an update of their own, before or after the request, and an input names them anyway.
  return rawInput ? { input: rawInput } : { paths: locations?.map(({ path }) => path) };
}

/** Agents send the whole file twice. The lines that are the same at its start and its end are left out. */
function changeOf(content: ToolCallContent): Json[] {
  if (content.type !== "diff") return [];
  const before = (content.oldText ?? "").split(/(?<=\n)/);
  const after = content.newText.split(/(?<=\n)/);
  let start = 0;
  while (start < before.length && before[start] === after[start]) start++;
  while (before.length > start && after.length > start && before.at(-1) === after.at(-1)) {
    before.pop();
    after.pop();
  }
  return [{ path: content.path, line: start + 1, old: before.slice(start).join(""), new: after.slice(start).join("") }];
}
