/** One call to a provider: send the conversation, read the stream, and judge what came. */

import type { LanguageModelV3CallOptions } from "@ai-sdk/provider";
import type { Clock } from "../../base/clock.ts";
import { messageOf } from "../../base/errors.ts";
import type { Redact } from "../../base/redact.ts";
import { Call } from "../../providers/call.ts";
import { takesImages } from "../../providers/images.ts";
import type { Connection } from "../../providers/kind.ts";
import { kindOf } from "../../providers/kinds/index.ts";
import type { Price } from "../../providers/models.ts";
import type { ModelSettings } from "../../providers/settings.ts";
import { hasImages, IMAGES_AT_ONCE, withImages } from "../images.ts";
import { type AssistantMessage, isSigned, unsigned } from "../messages.ts";
import type { Model, ModelRequest, ModelResult, Usage } from "../model.ts";
import { statedWindow, windowOf } from "./catalog.ts";
import {
  type CallFailure,
  failureOf,
  isRefusal,
  mayRefuseImage,
  presentable,
  refusesSignature,
  silentCut,
} from "./failures.ts";
import { mistakeIn } from "./mistakes.ts";
import { configuredPricer, libraryPricer, type Pricer } from "./prices.ts";
import { toPrompt } from "./prompt.ts";
import { Reply } from "./reply.ts";
import { countTokens, estimateInput, withinLimit } from "./tokens.ts";

interface Loaded {
  connection: Connection;
  costOf: Pricer;
  window: number;
  outputTokens: number;
}

type Attempt = { message: AssistantMessage; usage: Usage } | { failure: CallFailure; usage?: Usage };

export class ProviderModel implements Model {
  readonly id: string;
  readonly #settings: ModelSettings;
  readonly #price: Price | undefined;
  readonly #clock: Clock;
  readonly #redact: Redact;
  #loading: Promise<Loaded> | undefined;

  constructor(id: string, settings: ModelSettings, price: Price | undefined, clock: Clock, redact: Redact) {
    this.id = id;
    this.#settings = settings;
    this.#price = price;
    this.#clock = clock;
    this.#redact = redact;
  }

  async warm(): Promise<void> {
    // The first call reports the error.
    await this.#load().catch(() => {});
  }

  room(): Promise<number> {
    return this.#load().then(
      ({ window, outputTokens }) => Math.max(window - outputTokens, window / 2),
      // The call reports the error.
      () => Number.POSITIVE_INFINITY,
    );
  }

  async mostTokens(): Promise<{ input: number; output: number }> {
    const { window, outputTokens } = await this.#load();
    return { input: window, output: outputTokens };
  }

  async call(request: ModelRequest): Promise<ModelResult> {
    const attempt = await this.#withImagesIfTaken(request).catch(
      (error: unknown): Attempt => ({ failure: { error: messageOf(error), retryable: false } }),
    );
    if ("message" in attempt) return { ok: true, ...attempt };
    const { status: _, error, correction, ...failure } = attempt.failure;
    const shown = (text: string): string => presentable(text, this.#settings.api_key, this.#redact);
    return {
      ok: false,
      ...failure,
      error: shown(error),
      correction: correction && shown(correction),
      usage: attempt.usage,
    };
  }

  #load(): Promise<Loaded> {
    const settings = this.#settings;
    this.#loading ??= Promise.all([
      kindOf(settings).connect(settings, Call.fetch),
      this.#price ? configuredPricer(this.#price) : libraryPricer(settings, this.#clock),
      windowOf(settings, this.#clock),
    ]).then(([connection, costOf, window]) => {
      const quarter = Math.ceil((statedWindow(settings) ?? Number.POSITIVE_INFINITY) / 4);
      const outputTokens = settings.max_output_tokens ?? Math.min(connection.outputTokens, quarter);
      return { connection, costOf, window, outputTokens };
    });
    return this.#loading;
  }

  async #withImagesIfTaken(request: ModelRequest): Promise<Attempt> {
    const messages = withImages(request.messages, takesImages(this.#settings) ? IMAGES_AT_ONCE : 0);
    const attempt = await this.#untilTaken({ ...request, messages });
    if (!("failure" in attempt) || attempt.usage || !hasImages(messages) || !mayRefuseImage(attempt.failure))
      return attempt;
    return this.#untilTaken({ ...request, messages: withImages(request.messages, 0) });
  }

  /** A refusal costs nothing, so a request that can be put another way is sent again at once. Each way is tried once. */
  async #untilTaken(request: ModelRequest): Promise<Attempt> {
    if (/[^ -~]/.test(this.#settings.api_key))
      throw new Error("The provider's api_key holds a character that no key has, such as a curly quote.");
    const loaded = await this.#load();
    const learn = loaded.connection.learner?.();
    const attempt = await this.#attempt(request, loaded);
    if (!("failure" in attempt) || attempt.usage || !isRefusal(attempt.failure)) return attempt;
    if (learn?.(attempt.failure.error)) return this.#untilTaken(request);
    const { messages } = request;
    if (!refusesSignature(attempt.failure) || !messages.some((one) => one.role === "assistant" && isSigned(one)))
      return attempt;
    return this.#untilTaken({
      ...request,
      messages: messages.map((one) => (one.role === "assistant" ? unsigned(one) : one)),
    });
  }

  async #attempt(request: ModelRequest, { connection, costOf, outputTokens }: Loaded): Promise<Attempt> {
    const { signal, onProgress, tools, tokensLeft } = request;
    const { prompt, digest } = toPrompt(request, this.id, connection);
    const maxOutputTokens = Math.min(request.maxOutputTokens ?? outputTokens, outputTokens);
    const options = { prompt, maxOutputTokens, ...toolOptions(request, connection) };
    const call = new Call(connection, this.#settings, options, { clock: this.#clock, signal, onProgress, tokensLeft });
    const reply = new Reply(request);
    const thrown: unknown = await call
      .make((part) => reply.add(part))
      .catch((error: unknown) => error ?? "no reason given");
    const thought = call.repair?.thought?.();
    if (thought) reply.prependThought(thought.text, thought.data);

    let failure = failureOf(call, reply, thrown, this.#clock.now());
    if (failure && signal.aborted) failure = { error: "The request was aborted.", retryable: false };
    if (failure && !call.wasCharged(reply.begun || reply.complete)) return { failure };

    const message = reply.message();
    const counted = countTokens(request, message, reply.finish?.usage, reply.complete);
    const tokens = withinLimit(counted, maxOutputTokens, reply.complete ? undefined : call.cutAt);
    const usage = { model: this.id, ...tokens, costNanos: costOf(tokens) };
    failure ??= silentCut(call, tokens.input, () => estimateInput(request)) ?? mistakeIn(message, tools);
    if (failure) return { failure, usage };
    return { message: { ...message, model: this.id, ...(isSigned(message) && { answers: digest() }) }, usage };
  }
}

function toolOptions({ tools }: ModelRequest, connection: Connection): Partial<LanguageModelV3CallOptions> {
  return {
    tools: tools.map(({ name, description, parameters }) => ({
      type: "function",
      name,
      description,
      inputSchema: parameters,
      strict: connection.strictTools,
    })),
    providerOptions: connection.providerOptions,
  };
}
