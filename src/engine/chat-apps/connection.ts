/** One machine's listening to one bot: starting it again, and telling admins when that does not help. */
import { MINUTE } from "../../base/clock.ts";
import { hasCode } from "../../base/errors.ts";
import type { Tx } from "../../store/store.ts";
import { causeOf } from "../notices/attempt.ts";
import { type Bot, BotRefused, type Heard } from "../notices/bot.ts";
import { clearProblem, tellAdmins } from "../notices/system.ts";
import { hear } from "./hear.ts";
import type { App } from "./person.ts";

/** A shorter outage is left to the retries. */
const PATIENCE = 5 * MINUTE;
/**
 * In a minute. Anyone can write to a bot, and replies to them count toward its rate limit.
 * @limit Notices and chat apps: Replies a minute that a bot sends to people who are not linked (count)
 */
const MOST_TO_STRANGERS = 20;

export class Connection {
  readonly #app: App;
  readonly #bot: Bot;
  readonly #channel: string;
  #abort = new AbortController();
  #listening: Promise<void> | undefined;
  #cancelLapse: (() => void) | undefined;
  #failingSince: number | undefined;
  #isUp = false;
  #toStrangers: number[] = [];

  constructor(app: App, bot: Bot, channel: string) {
    this.#app = app;
    this.#bot = bot;
    this.#channel = channel;
  }

  /** With `ms`, it closes by itself unless this is called again by then. */
  async keepOpen(ms?: number): Promise<void> {
    this.#cancelLapse?.();
    if (this.#abort.signal.aborted) await this.#listening;
    if (!this.#listening) {
      this.#abort = new AbortController();
      this.#listening = this.#listen(this.#abort.signal).finally(() => {
        this.#listening = undefined;
      });
    }
    if (ms) this.#cancelLapse = this.#app.core.clock.after(ms, () => this.#abort.abort());
  }

  async close(): Promise<void> {
    this.#cancelLapse?.();
    this.#abort.abort();
    await this.#listening;
  }

  async #listen(signal: AbortSignal): Promise<void> {
    const { core, bot } = this.#app;
    const connected = (): void => {
      if (!this.#isUp) void this.#note((tx) => clearProblem(tx, `bot:${bot}`));
      [this.#isUp, this.#failingSince] = [true, undefined];
    };
    try {
      await this.#bot.listen({ clock: core.clock, signal, connected, hear: (heard) => this.#hear(heard) });
    } catch (error) {
      if (signal.aborted || hasCode(error, "unavailable")) return;
      const cause = core.redact(error instanceof BotRefused ? error.message : causeOf(error, core.redact));
      if (this.#failingSince === undefined) core.log.warn({ channel: this.#channel, cause }, "a bot cannot listen");
      this.#isUp = false;
      this.#failingSince ??= core.clock.now();
      if (!(error instanceof BotRefused) && core.clock.now() - this.#failingSince < PATIENCE) return;
      const heading = `The channel ${this.#channel} cannot hear replies or buttons`;
      await this.#note((tx) =>
        tellAdmins(core, tx, { key: `bot:${bot}`, heading, text: `${cause}\n\nrouse doctor checks it.` }),
      );
    }
  }

  async #hear(heard: Heard): Promise<string | undefined> {
    const { core } = this.#app;
    try {
      const { text, toStranger } = await hear(this.#app, heard);
      if (!text || !toStranger) return text && core.redact(text);
      this.#toStrangers = this.#toStrangers.filter((time) => time > core.clock.elapsed() - MINUTE);
      if (this.#toStrangers.length >= MOST_TO_STRANGERS) return undefined;
      this.#toStrangers.push(core.clock.elapsed());
      return text;
    } catch (err) {
      if (hasCode(err, "unavailable")) throw err;
      // The service would send it again for ever, ahead of all the others.
      core.log.error({ err, channel: this.#channel }, "a message from a chat app failed inside Rouse");
      return "That failed inside Rouse. Its log says why.";
    }
  }

  /** It is noted again at the next failure or success. */
  async #note(work: (tx: Tx) => Promise<unknown>): Promise<void> {
    await this.#app.core.store.write(work).catch(() => {
      this.#isUp = false;
    });
  }
}
