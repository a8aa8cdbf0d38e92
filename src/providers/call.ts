/** One model call on the wire. It stands between the SDK and the provider, and mends what passes in both directions. */
import type { LanguageModelV3, LanguageModelV3CallOptions, LanguageModelV3StreamPart } from "@ai-sdk/provider";
import { type Clock, SECOND } from "../base/clock.ts";
import { headersFor, withQuery } from "./address.ts";
import { ProviderError } from "./errors.ts";
import { Exchange } from "./exchange.ts";
import { type Fields, merged, writeBody } from "./json.ts";
import type { Connection, Repair, Wire } from "./kind.ts";
import { Overrun } from "./overrun.ts";
import { framed, repaired } from "./repairs/framing.ts";
import type { ModelSettings } from "./settings.ts";
import { isPrivate, Silence } from "./silence.ts";

const IDLE_TIMEOUT_SECONDS = 300;
const OPENING_BYTES = 16_384;
/** So that a reply of endless empty blocks or calls is cut too. */
const CHARACTERS_FOR_A_START = 16;

// An SDK is given one `fetch` for all of its calls. The signal tells them apart.
const calls = new WeakMap<AbortSignal, Call>();

interface Surroundings {
  clock: Clock;
  signal: AbortSignal;
  /** Called for events that a repair holds back, which the caller would not see until the end. */
  onProgress?: () => void;
  tokensLeft?: () => Promise<number>;
}

export class Call {
  readonly exchange: Exchange;
  readonly repair: Repair | undefined;
  /** The start of the response's body. */
  opening = "";
  /** What broke the connection. The SDK sees only an end, as some leave a rejection unhandled when a body fails. */
  broken: unknown;
  /** What a repair stopped at: the provider's own error, or an event that cannot be read. */
  stoppedAt: unknown;
  /** Why Rouse itself hung up, if it did. */
  dropped: { error: string; retryable: boolean; overBudget?: boolean } | undefined;
  /** The tokens that it counts as, if that was for its length. */
  cutAt: number | undefined;

  readonly #connection: Connection;
  readonly #settings: ModelSettings;
  readonly #options: LanguageModelV3CallOptions;
  readonly #silence: Silence;
  readonly #onProgress: (() => void) | undefined;
  readonly #overrun: Overrun;
  #characters = 0;
  #over = false;
  #hungUp = false;

  constructor(
    connection: Connection,
    settings: ModelSettings,
    options: LanguageModelV3CallOptions,
    { clock, signal, onProgress, tokensLeft }: Surroundings,
  ) {
    const seconds = settings.idle_timeout_seconds ?? IDLE_TIMEOUT_SECONDS;
    const silent = `The reply was silent for ${seconds} s (idle_timeout_seconds).`;
    this.#silence = new Silence(clock, seconds * SECOND, () => this.#drop({ error: silent, retryable: true }));
    // A local server may take long to load a model and read a prompt.
    this.exchange = new Exchange(signal, (peer) => isPrivate(peer) && this.#silence.stop());
    this.repair = connection.repair?.();
    this.#connection = connection;
    this.#settings = settings;
    this.#options = { ...options, abortSignal: this.exchange.signal };
    this.#onProgress = onProgress;
    this.#overrun = new Overrun(options.maxOutputTokens ?? 0, tokensLeft);
    calls.set(this.exchange.signal, this);
  }

  static readonly fetch: typeof fetch = (url, init = {}) => {
    const call = init.signal && calls.get(init.signal);
    if (!call) throw new Error("A model request was made outside a call.");
    return call.#fetch(String(url), init);
  };

  /** Makes the request, and hands on each part of the reply. */
  async make(onPart: (part: LanguageModelV3StreamPart) => void): Promise<void> {
    const { signal } = this.exchange;
    const { sdk } = this.#connection;
    let finished = false;
    const hear = (part: LanguageModelV3StreamPart): void => {
      onPart(part);
      if ("delta" in part) this.#characters += part.delta.length;
      else if (part.type.endsWith("-start")) this.#characters += CHARACTERS_FOR_A_START;
      finished = part.type === "finish";
    };
    this.#silence.restart();
    try {
      await ("doStream" in sdk ? this.#throughSdk(sdk, hear) : this.#onWire(sdk, hear));
    } finally {
      this.#over = true;
      this.#hungUp = signal.aborted;
      this.#silence.stop();
      this.exchange.close(finished && !this.stoppedAt);
    }
  }

  /** A provider works, and charges, from the moment it has the request, whether or not anyone waits for its answer. */
  wasCharged(hasOutput: boolean): boolean {
    const { incoming, ok, sent } = this.exchange;
    if (!incoming) return sent && this.#hungUp;
    return ok && (hasOutput || !(this.stoppedAt instanceof ProviderError));
  }

  async #throughSdk(sdk: LanguageModelV3, hear: (part: LanguageModelV3StreamPart) => void): Promise<void> {
    const { signal } = this.exchange;
    const { stream } = await new Promise<Awaited<ReturnType<LanguageModelV3["doStream"]>>>((resolve, reject) => {
      // A cloud's library may be waiting for credentials, and takes no signal.
      signal.addEventListener("abort", () => this.exchange.incoming ?? reject(signal.reason));
      sdk.doStream(this.#options).then(resolve, reject);
    });
    for await (const part of stream) {
      hear(part);
      if (part.type === "finish") break;
    }
  }

  async #fetch(address: string, init: RequestInit): Promise<Response> {
    const chunks = await this.#send(address, init.headers, JSON.parse(String(init.body)));
    const { repair, exchange } = this;
    return exchange.response(repair && exchange.ok ? framed(this.#repaired(chunks, repair), repair) : chunks);
  }

  async #onWire(wire: Wire, hear: (part: LanguageModelV3StreamPart) => void): Promise<void> {
    const chunks = await this.#send(wire.url, wire.headers, wire.write(this.#options));
    if (this.repair && this.exchange.ok) return wire.read(this.#repaired(chunks, this.repair), hear);
    // Reading a refusal puts its words in `opening`.
    for await (const _ of chunks) if (this.opening.length >= OPENING_BYTES) break;
  }

  async #send(address: string, usual: RequestInit["headers"], written: Fields): Promise<AsyncIterable<Uint8Array>> {
    const { amend = (body) => body, sign } = this.#connection;
    const url = withQuery(address, this.#settings);
    const headers = headersFor(this.#settings, usual);
    const body = writeBody(merged(amend(written, this.#options), this.#settings.options));
    await sign?.(url, headers, body);
    return this.#watched(await this.exchange.post(url, headers, body));
  }

  #repaired(chunks: AsyncIterable<Uint8Array>, repair: Repair): AsyncIterable<Fields[]> {
    const onBroken = (error: unknown): void => {
      this.stoppedAt = error;
    };
    return repaired(chunks, repair, { onBroken, onEvent: this.#onProgress });
  }

  async *#watched(chunks: AsyncIterable<Buffer>): AsyncIterable<Uint8Array> {
    let size = 0;
    try {
      for await (const chunk of chunks) {
        if (this.#over) return;
        this.#silence.restart();
        if (size < OPENING_BYTES) this.opening = (this.opening + chunk.toString("utf8", 0, OPENING_BYTES)).trimStart();
        size += chunk.length;
        yield chunk;
        if (await this.#overrun.isPast(this.#characters + (this.repair?.held ?? 0), size)) return this.#cut();
      }
    } catch (error) {
      this.broken ??= error;
    }
  }

  #cut(): void {
    const { limit, reason, byBudget } = this.#overrun;
    this.cutAt = limit;
    this.#drop({ error: reason, retryable: false, overBudget: byBudget });
  }

  #drop(why: Call["dropped"]): void {
    this.dropped = why;
    this.exchange.hangUp();
  }
}
