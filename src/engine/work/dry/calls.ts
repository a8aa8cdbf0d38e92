/** What becomes of a call in a dry run: it is real, or acts on the copies, or is recorded. */
import type { ToolResult } from "../../../agent/types.ts";
import { redactAll } from "../../../base/redact.ts";
import { FILE_CHANGING } from "../../access/tool-names.ts";
import { saveWouldDo, type WouldDo } from "../../runs/would-do.ts";
import type { Tool, ToolContext } from "../tool.ts";
import type { Work } from "../work.ts";
import { copyWorkspace } from "./copies.ts";

export const WOULD_WAIT = "it would wait for a person";

export function isDry({ caller }: Pick<Work, "caller">): boolean {
  return caller.agent?.run?.isDry === true;
}

/** Nothing if the call is made. Whatever is not named here, or known only to read, is recorded. */
export async function whyRecorded(work: Work, { name, readOnly }: Tool): Promise<string | undefined> {
  // Each call of a subagent comes here in its turn.
  if (readOnly || name === "spawn_subagent") return undefined;
  if (FILE_CHANGING.includes(name)) return copyWorkspace(work);
  if (name === "shell") return whyNoCommand(work);
  return "it could reach beyond this run";
}

export async function whyNoCommand(work: Work): Promise<string | undefined> {
  return work.profile.shell.sandbox === "none" ? "commands have no sandbox here" : copyWorkspace(work);
}

/** Gives what the model is told. It is no error, so that the model goes on as it would have. */
export async function record(
  { core, claim }: Work,
  call: ToolContext["call"],
  wouldDo: WouldDo,
  why: string,
): Promise<ToolResult> {
  await claim.save((tx) => saveWouldDo(tx, claim.turn.run_id ?? "", call, redactAll(wouldDo, core.redact)));
  return {
    text: `This is a dry run, so the call was recorded and not made: ${why}. Do not repeat it. Go on without its result.`,
  };
}
