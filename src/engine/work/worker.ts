/** Works the jobs of runs and chats on this machine: claim the turn, take its steps, and save how that came out. */

import { type Ending, errorOf, failure, type Pause } from "../../agent/ending.ts";
import { hasCode, messageOf } from "../../base/errors.ts";
import type { Job } from "../../queue/queue.ts";
import { findAnyProfile, findProfile } from "../access/profiles.ts";
import { claimChat } from "../chats/chat.ts";
import type { CallingRun } from "../core/operation.ts";
import { claimRun } from "../runs/start.ts";
import { moveTurn, sendJob, TurnLost, updateTurn } from "../turns/turns.ts";
import { selectUser } from "../users/users.ts";
import { Claim } from "./claim.ts";
import { endWork, lockWork } from "./end.ts";
import { replaceLostWorkspace } from "./lost-workspace.ts";
import { agent } from "./steps/agent.ts";
import { checkout } from "./steps/checkout.ts";
import { precheck } from "./steps/precheck.ts";
import { setup } from "./steps/setup.ts";
import { waitIfForgeHangs } from "./waits/forge.ts";
import type { RunStep, Work } from "./work.ts";

/** In order. Their names are stored. A chat turn takes them too, and has nothing to do but the last. */
const STEPS: [name: string, RunStep][] = Object.entries({ checkout, setup, precheck, agent });
/** These are taken again where a workspace is lost. */
const PREPARING = [checkout, setup];

class ProfileGone extends Error {}

const LOGGED_AS = { parked: "parked", interrupted: "handed back" };

export class Worker {
  readonly #engine: Pick<Work, "core" | "models" | "toolsFor">;
  readonly #claims = new Set<Claim>();
  #stopping = false;

  constructor(engine: Pick<Work, "core" | "models" | "toolsFor">) {
    this.#engine = engine;
  }

  /** Works until the turn ends, waits, is handed back or is lost. */
  async work(queue: "runs" | "chats", job: Job): Promise<void> {
    const { core } = this.#engine;
    const key = queue === "runs" ? core.queue.taskOf(job) : undefined;
    const [claimed] = await core.store.write(
      (tx) =>
        Promise.all([
          queue === "runs" ? claimRun(core, tx, job) : claimChat(core, tx, job),
          // Otherwise a worker that froze before its claim would take the turn from the one that has the job now.
          core.queue.assertInHand(tx, job),
        ]),
      key ? { kind: "claim", key } : undefined,
    );
    if (!claimed) return;
    const claim = new Claim(core, claimed.turn, "opening" in claimed ? claimed.opening : undefined);
    this.#claims.add(claim);
    if (this.#stopping) claim.stopSoon();
    try {
      await this.#save(
        claim,
        await this.#takeSteps(claim, claimed.run).catch((error: unknown) => this.#blame(claim, error)),
      );
    } catch (error) {
      if (!(error instanceof TurnLost)) throw error;
    } finally {
      this.#claims.delete(claim);
      await claim.release();
    }
  }

  /** Hands each turn back once its call or command in progress has ended. */
  stopSoon(): void {
    this.#stopping = true;
    for (const claim of this.#claims) claim.stopSoon();
  }

  /** Hands each turn back now. */
  stop(): void {
    for (const claim of this.#claims) claim.stop("shutdown");
  }

  async #takeSteps(claim: Claim, run: CallingRun | undefined): Promise<Ending | Pause> {
    const work = await this.#workOf(claim, run);
    if ("status" in work) return work;
    await replaceLostWorkspace(work);
    const { id, step: lastDone, unprepared } = claim.turn;
    const done = STEPS.findIndex(([name]) => name === lastDone) + 1;
    const again = unprepared ? STEPS.slice(0, done).filter(([, step]) => PREPARING.includes(step)) : [];
    for (const entry of [...again, ...STEPS.slice(done)]) {
      const [name, step] = entry;
      if (unprepared && entry === STEPS[done]) await claim.save((tx) => updateTurn(tx.db, { id, unprepared: 0 }));
      const result = claim.signal.aborted ? "interrupted" : await step(work);
      if (result === undefined) continue;
      if (result === "interrupted") return (await waitIfForgeHangs(work)) ?? result;
      if (typeof result !== "function") return result;
      claim.progress();
      if (!again.includes(entry))
        await claim.save((tx) => result(tx).then(() => updateTurn(tx.db, { id, step: name })));
    }
    throw new Error("No step ended the turn.");
  }

  /** The owner is looked at on every claim, since a turn may have waited for days, and the profile at every use. */
  async #workOf(claim: Claim, run: CallingRun | undefined): Promise<Work | Ending> {
    const { id, attempt, owner_id, run_id, task_id, conversation_id, profile: name } = claim.turn;
    const [owner] = claim.opening ? [claim.opening.owner] : await claim.read((db) => selectUser(db, { id: owner_id }));
    if (owner?.disabled_at !== null) return { status: "cancelled", error: "Its owner is disabled." };
    const { core } = this.#engine;
    const profileNow = (): Work["profile"] => {
      const profile = run?.isDeclared ? findAnyProfile(core.config, name) : findProfile(core.config, owner, name);
      if (!profile) throw new ProfileGone(`The access profile ${name} is gone, or no longer open to its owner.`);
      return profile;
    };
    const agent = { profile: profileNow().name, turn: { id, attempt, conversationId: conversation_id }, run };
    const caller = { userId: owner.id, admin: owner.admin === 1, agent };
    return {
      ...this.#engine,
      claim,
      caller,
      get profile() {
        return profileNow();
      },
      payer: { owner_id, task_id, run_id },
    };
  }

  #blame({ turn }: Claim, err: unknown): Ending {
    if (err instanceof TurnLost || hasCode(err, "unavailable")) throw err;
    if (err instanceof ProfileGone) return failure("access", err.message);
    this.#engine.core.log.error({ err, turn_id: turn.id }, "a turn failed inside Rouse");
    return failure("internal", messageOf(err));
  }

  /** A turn that waits was saved as such together with what it waits for, so nothing is left to do for it. */
  async #save(claim: Claim, stopped: Ending | Pause): Promise<void> {
    const { core } = this.#engine;
    const { turn } = claim;
    const result = stopped === "interrupted" ? (claim.timeout() ?? stopped) : stopped;
    if (result === "interrupted") {
      await claim.save(async (tx) => moveTurn(tx, turn, { type: "hand_back", job: await sendJob(core, tx, turn) }));
    } else if (result !== "parked") {
      const ending = result.status === "failed" ? { ...result, error: core.redact(result.error) } : result;
      await claim.end(
        (tx) => lockWork(tx, turn),
        (tx, first) => endWork(core, tx, turn, ending, turn.attempt, first),
      );
    }
    const [how, error_kind] =
      typeof result === "string" ? [LOGGED_AS[result]] : [result.status, errorOf(result).error_kind];
    core.log.info({ run_id: turn.run_id, turn_id: turn.id, attempt: turn.attempt, error_kind }, `turn ${how}`);
  }
}
