/** Works claimed turns on this machine, and turns the main agent's outcome into the turn's ending. */
import type { Models } from "../../agent/models/models.ts";
import type { AgentOutcome } from "../../agent/types.ts";
import { hasCode, messageOf } from "../../base/errors.ts";
import { type ById, prepared } from "../../store/prepared.ts";
import type { Tx } from "../../store/store.ts";
import { findTaskProfile } from "../access/profiles.ts";
import type { Core } from "../core/core.ts";
import type { Caller, CallingRun } from "../core/operation.ts";
import { type Ending, errorOf, failure, requeueTurn, type Turn, TurnLost } from "../turns/turns.ts";
import { HeldTurn, type StopReason } from "./claim.ts";
import { type TurnWork, workAgent } from "./steps/agent.ts";
import type { ToolSource } from "./tool.ts";

export interface Assignment {
  turn: Turn;
  /** Absent in a chat. */
  run?: CallingRun;
  /** Comes before the agent, which is not woken if it returns anything. `skipped` has ended the run itself. */
  prepare?(work: TurnWork): Promise<AgentOutcome | Ending | "skipped" | undefined>;
  /** Ends the run or the chat turn, unless the turn's attempt has moved on. */
  finish(tx: Tx, ending: Ending): Promise<unknown>;
}

const selectUser = prepared((db, { id }: ById) => db.selectFrom("users").selectAll().where("id", "=", id));

export class Workers {
  readonly #core: Core;
  readonly #models: Models;
  readonly #toolsFor: ToolSource;
  readonly #held = new Set<HeldTurn>();
  #windingDown = false;

  constructor(core: Core, models: Models, toolsFor: ToolSource) {
    this.#core = core;
    this.#models = models;
    this.#toolsFor = toolsFor;
  }

  /** Works until the turn ends, parks, is handed back or is lost. */
  async work(assignment: Assignment): Promise<void> {
    const turn = new HeldTurn(this.#core, assignment.turn);
    this.#held.add(turn);
    if (this.#windingDown) turn.windDown();
    try {
      const ending = await this.#endingOf(turn, assignment);
      if (ending === "handed back") await turn.save((tx) => requeueTurn(this.#core, tx, turn.row));
      else if (typeof ending !== "string") await turn.write((tx) => assignment.finish(tx, ending));
      const { id: turn_id, run_id, attempt } = turn.row;
      const [state, error_kind] = typeof ending === "string" ? [ending] : [ending.status, errorOf(ending).error_kind];
      this.#core.log.info({ run_id, turn_id, attempt, error_kind }, `turn ${state}`);
    } catch (error) {
      if (!(error instanceof TurnLost)) throw error;
    } finally {
      turn.release();
      this.#held.delete(turn);
    }
  }

  /** Hands each turn back as its step ends. */
  windDown(): void {
    this.#windingDown = true;
    for (const turn of this.#held) turn.windDown();
  }

  /** Hands each turn back now. */
  abort(): void {
    for (const turn of this.#held) turn.stop("shutdown");
  }

  /** A parked turn was saved as such together with its approval, so nothing is left to do for it. */
  async #endingOf(turn: HeldTurn, assignment: Assignment): Promise<Ending | "parked" | "skipped" | "handed back"> {
    const { log, redact } = this.#core;
    try {
      const outcome = await this.#runAgent(turn, assignment);
      if (outcome === "skipped" || "status" in outcome) return outcome;
      if (outcome.kind === "answered")
        return { status: "succeeded", answer: outcome.answer, nothingToReport: outcome.nothingToReport };
      if (outcome.kind === "failed") return failure(outcome.errorKind, redact(outcome.error));
      if (outcome.kind === "parked") return "parked";
      const reason: StopReason | undefined = turn.signal.reason;
      if (reason !== "timeout") return "handed back";
      const waiting = "providerError" in outcome ? ` It was waiting to try again after: ${outcome.providerError}` : "";
      return failure(
        "timeout",
        redact(`It did not finish within its ${turn.row.timeout_seconds} s timeout.${waiting}`),
      );
    } catch (err) {
      if (err instanceof TurnLost || hasCode(err, "unavailable")) throw err;
      log.error({ err, turn_id: turn.row.id }, "a turn failed inside Rouse");
      return failure("internal", redact(messageOf(err)));
    }
  }

  async #runAgent(turn: HeldTurn, { run, prepare }: Assignment): Promise<AgentOutcome | Ending | "skipped"> {
    const { row } = turn;
    const [owner] = await turn.read((db) => selectUser(db, { id: row.owner_id }));
    if (owner?.disabled_at !== null) return { status: "cancelled", error: "Its owner is disabled." };
    const profile = await turn.read((db) => findTaskProfile(this.#core.config, db, owner, run?.taskId, row.profile));
    if (!profile)
      return failure("access", `The access profile ${row.profile} is gone, or no longer open to its owner.`);

    const hold = { id: row.id, attempt: row.attempt, conversationId: row.conversation_id };
    const caller: Caller = {
      userId: owner.id,
      admin: owner.admin === 1,
      agent: { profile: profile.name, turn: hold, run },
    };
    const work = { core: this.#core, models: this.#models, toolsFor: this.#toolsFor, turn, caller, profile };
    return (await prepare?.(work)) ?? workAgent(work, { conversationId: row.conversation_id, system: row.system });
  }
}
