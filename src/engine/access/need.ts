/** How a call says that it has to wait for a person. */
import { RouseError } from "../../base/errors.ts";
import type { Diff } from "../../git/change.ts";
import type { Caller } from "../core/operation.ts";

/** Something that a call may do only with a person's approval. */
export interface Need {
  /** Such as `tool:write_file`, `command:npm test`, `host:example.com` or `profile:maintainer`. */
  readonly key: string;
  /** One sentence for the person. */
  readonly reason: string;
  /** `always` may remember it. */
  readonly repeatable: boolean;
  /**
   * For a call that is under way, and asks about one step of its work. The person sees `arguments` in place of the
   * call's. Their approval does not lift the key: it runs the tool again with `saved`, which is JSON, as `resumed`.
   */
  readonly step?: { readonly arguments: unknown; readonly saved: unknown; readonly diff?: Diff };
}

export function commandKey(command: string): string {
  return `command:${command}`;
}

export class NeedsApproval extends Error {
  override readonly name = "NeedsApproval";
  readonly need: Need;

  constructor(need: Need) {
    super(need.reason);
    this.need = need;
  }
}

/** Call it before the call has any effect, or inside the transaction that the throw rolls back. */
export function requireApproval({ agent }: Caller, need: Need): void {
  if (!agent || agent.approved?.has(need.key)) return;
  if (agent.turn) throw new NeedsApproval(need);
  throw new RouseError("forbidden", `${need.reason} That takes a person, and an agent's token cannot ask for one.`);
}
