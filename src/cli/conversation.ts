/** One conversation on the server: messages go by calls, and the agent's work comes back on the stream. */
import { EventEmitter, once } from "node:events";
import { type Clock, MINUTE } from "../base/clock.ts";
import { RouseError } from "../base/errors.ts";
import type { Client, OutputOf, StreamEvent } from "../client/client.ts";
import { note } from "./output.ts";
import type { Approval } from "./views.ts";
import { TRYING_AGAIN } from "./wait.ts";

type Turn = OutputOf<"post_message">;

export class Conversation {
  readonly #client: Client;
  readonly #clock: Clock;
  readonly #stream = new AbortController();
  readonly #news = new EventEmitter();
  /** A quick turn can end before the request that started it is answered. */
  readonly #ended = new Map<string, Turn>();
  /** The approvals of runs whose cards came here. */
  readonly #asked = new Set<string | null>();
  #lost: unknown;
  #keepWaiting: (() => void) | undefined;
  id: string | undefined;

  constructor(client: Client, clock: Clock, id: string | undefined) {
    this.#clock = clock;
    this.#client = client;
    this.id = id;
  }

  /** Resolves once no event can be missed. */
  async follow(show: (event: StreamEvent) => void): Promise<void> {
    let ready = false;
    const onReady = (): void => {
      ready = true;
      this.#news.emit("news");
    };
    const onConnection = (connected: boolean): void => this.#noteConnection(connected);
    const read = async (): Promise<void> => {
      for await (const event of this.#client.stream({ signal: this.#stream.signal, onReady, onConnection })) {
        if (!this.#concerns(event)) continue;
        show(event);
        if (event.type === "turn") this.#ended.set(event.data.turn_id, event.data);
        this.#news.emit("news");
      }
    };
    read().catch((error: unknown) => this.#lose(error));
    await this.#until(() => ready);
  }

  /** A restart is waited out. The stream goes on trying even after that, for whoever stays at the prompt. */
  #noteConnection(connected: boolean): void {
    if (connected) {
      this.#keepWaiting?.();
      this.#keepWaiting = this.#lost = undefined;
    } else if (!this.#keepWaiting) {
      note(TRYING_AGAIN);
      const message = "The server has been away for a minute. A turn that it had begun goes on when it is back.";
      this.#keepWaiting = this.#clock.after(MINUTE, () => this.#lose(new RouseError("unavailable", message)));
    }
  }

  #lose(error: unknown): void {
    this.#lost = error;
    this.#news.emit("news");
  }

  #concerns({ type, data }: StreamEvent): boolean {
    if (type === "card" && data.origin_conversation_id === this.id) this.#asked.add(data.approval_id);
    if (type === "approval" && this.#asked.has(data.approval_id)) return true;
    return this.id === (type === "card" ? data.origin_conversation_id : data.conversation_id);
  }

  async #until<Value>(look: () => Value | undefined | false): Promise<Value> {
    for (;;) {
      const value = look();
      if (value) return value;
      if (this.#lost) throw this.#lost;
      await once(this.#news, "news");
    }
  }

  /** Resolves when the agent has finished with it. */
  async say(text: string): Promise<Turn> {
    this.id ??= (await this.#client.call("create_conversation", {})).conversation_id;
    const { turn_id } = await this.#client.call("post_message", { conversation_id: this.id, text });
    return this.endOf(turn_id);
  }

  endOf(turnId: string): Promise<Turn> {
    return this.#until(() => this.#ended.get(turnId));
  }

  /** The turn that an earlier visit left waiting for a person, if there is one. */
  async leftWaiting(): Promise<{ turnId: string; approval: Approval } | undefined> {
    if (!this.id) return undefined;
    const { turn } = await this.#client.call("get_conversation", { conversation_id: this.id });
    if (!turn?.waiting_on) return undefined;
    const approval = await this.#client.call("get_approval", { approval_id: turn.waiting_on });
    return approval.run_id ? undefined : { turnId: turn.turn_id, approval };
  }

  async cancel(): Promise<void> {
    if (this.id) await this.#client.call("cancel_turn", { conversation_id: this.id });
  }

  close(): void {
    this.#keepWaiting?.();
    this.#stream.abort();
  }
}
