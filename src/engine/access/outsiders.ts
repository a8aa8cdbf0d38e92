/** The stage `actor`: whether the people behind a forge's event can write to its repository. */
import { SECOND } from "../../base/clock.ts";
import { messageOf, RouseError } from "../../base/errors.ts";
import type { Config } from "../../config/config.ts";
import { type Forge, ForgeDown } from "../../forges/forge.ts";
import { forgeOf } from "../../forges/forges.ts";
import { readRepo } from "../../forges/repo.ts";
import { quoted } from "../../match/paths.ts";
import type { RowOf } from "../../store/tables.ts";
import type { Core } from "../core/core.ts";
import { type ForgeEvent, isForgeType } from "../events/forge-event.ts";
import { FORGE_TOOLS } from "./tool-names.ts";

/** @limit Repositories: The time for a forge to say who can write to a repository (ms) */
const PATIENCE = 20 * SECOND;

export function admitsOnlyWriters(config: Config, task: RowOf<"tasks">): boolean {
  if (task.actors === "anyone" || !isForgeType(task.on_type)) return false;
  if (task.repo !== null) return true;
  const profile = config.access_profiles.find(({ name }) => name === task.access_profile);
  // With no forge, a tool of such a name is a plugin's or an MCP server's, as it was before Rouse had any.
  if (!profile || (Object.keys(config.forges).length === 0 && profile.repos.length === 0)) return false;
  return [...profile.allow, ...profile.ask].some((name) => FORGE_TOOLS.includes(name));
}

export interface Refusal {
  reason: string;
  /** Set if the forge did not say. */
  failure?: string;
}

/** For a few events in a row. It asks each question once, and nothing more of a forge that is down. */
export class LookUps {
  readonly #core: Core;
  readonly #signal: AbortSignal;
  readonly #answers = new Map<string, Promise<string | boolean>>();
  readonly #down = new Map<Forge, ForgeDown>();

  constructor(core: Core, signal: AbortSignal) {
    this.#core = core;
    this.#signal = signal;
  }

  get asked(): number {
    return this.#answers.size;
  }

  /** Nothing if the event is admitted. It throws only when the signal aborts. */
  async refusalOf(event: ForgeEvent): Promise<Refusal | undefined> {
    try {
      const reason = await this.#outsiderIn(event);
      return reason ? { reason: `${reason} The task has actors: writers.` } : undefined;
    } catch (error) {
      if (this.#signal.aborted) throw new RouseError("unavailable", "The look-up was broken off.");
      const failure = this.#core.redact(messageOf(error));
      return {
        reason: `Who can write to ${event.repo} could not be looked up, so nobody is admitted. ${failure}`,
        failure,
      };
    }
  }

  async #outsiderIn({ repo, actor, thread, fromFork }: ForgeEvent): Promise<string | undefined> {
    if (!actor) return "The event names no actor.";
    const name = readRepo(repo);
    const forge = name && forgeOf(this.#core.config, name.forge);
    if (!forge) throw new Error("Its webhook source has no forge. Name one of forges as the source's forge.");
    const canWrite = (login: string): Promise<boolean> =>
      this.#ask(forge, `${repo} ${login}`, (signal) => forge.canWrite(name.path, login, signal));

    if (!(await canWrite(actor))) return `The actor, ${quoted(actor)}, cannot write to ${repo}.`;
    if (!thread?.isPullRequest) return fromFork ? "It is about a fork's code, and does not say whose." : undefined;
    const author = await this.#ask(forge, `${repo}#${thread.number}`, async (signal) => {
      return (await forge.pullRequest(name.path, thread.number, signal)).author;
    });
    if (author && (await canWrite(author))) return undefined;
    return `The pull request's author, ${quoted(author)}, cannot write to ${repo}.`;
  }

  #ask<T extends string | boolean>(forge: Forge, key: string, ask: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const answer = this.#answers.get(key) ?? this.#inTime(forge, ask);
    this.#answers.set(key, answer);
    return answer as Promise<T>;
  }

  async #inTime<T>(forge: Forge, ask: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const down = this.#down.get(forge);
    if (down) throw down;
    const late = new AbortController();
    const cancel = this.#core.clock.after(PATIENCE, () => late.abort());
    try {
      return await ask(AbortSignal.any([this.#signal, late.signal]));
    } catch (thrown) {
      const error = late.signal.aborted
        ? new ForgeDown(`The forge gave no answer in ${PATIENCE / SECOND} seconds.`)
        : thrown;
      if (error instanceof ForgeDown) this.#down.set(forge, error);
      throw error;
    } finally {
      cancel();
    }
  }
}
