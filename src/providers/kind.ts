/** What a kind of provider is. Each is one file in kinds/, and one line in the list there. */
import type {
  LanguageModelV3,
  LanguageModelV3CallOptions,
  LanguageModelV3StreamPart,
  SharedV3ProviderOptions,
} from "@ai-sdk/provider";
import type { Fields } from "./json.ts";
import type { AddedProviderKind, ModelSettings, ProviderConfig } from "./settings.ts";

export interface ProviderKind extends Omit<AddedProviderKind, "connect"> {
  /** The usual variable for the key. */
  keyVariable?: string;
  /** The model to use when the config names none, and this kind's variable is set. */
  defaultModel?: string;
  /** Its id in the price list. */
  seller?: string;
  /** The keys of a provider that only some kinds take. */
  takes?: readonly ("api" | "region" | "project" | "location")[];
  /** It takes OpenAI's or Anthropic's requests as they are, so an external agent's calls can be passed on to it. */
  relays?: boolean;
  /** Fills in what the environment gives, and names a key that is still missing, with an example. */
  complete?(provider: ProviderConfig, variable: (name: string) => string | undefined): Missing | undefined;
  /** It imports the kind's package, since each is heavy. The SDK must make its requests with `fetch`. */
  connect(model: ModelSettings, fetch: typeof globalThis.fetch): Promise<Connection>;
  /** Asks the server for the model's window. */
  askWindow?(model: ModelSettings, ask: Ask): Promise<number | undefined>;
}

export type Missing = [key: keyof ProviderConfig, example: string];

/** A GET, or a POST if there is a body. It gives `{}` for anything but a JSON answer. */
export type Ask = (url: string, body?: Fields) => Promise<Fields>;

/** How to call one model. */
export interface Connection {
  sdk: LanguageModelV3 | Wire;
  /** The default for `max_output_tokens`. */
  outputTokens: number;
  providerOptions?: SharedV3ProviderOptions;
  strictTools?: boolean;
  /** Put on a message, it has the request cached up to there. */
  cacheMark?: SharedV3ProviderOptions;
  /** The server may refuse a user message straight after a tool result. */
  alternates?: boolean;
  /** Changes the body that the SDK wrote. A field that it sets to null is left out. */
  amend?(body: Fields, call: LanguageModelV3CallOptions): Fields;
  /** Adds credentials that depend on the whole request. */
  sign?(url: URL, headers: Headers, body: string): Promise<void>;
  /** Makes one for each reply. */
  repair?(): Repair;
  /** Given the words of a refusal, it says whether the same request would now be written differently. */
  learner?(): (refusal: string) => boolean;
}

/** Takes an SDK's place, for a format that Rouse writes and reads by itself. Its connection must have a `repair`. */
export interface Wire {
  url: string;
  headers: Record<string, string>;
  write(call: LanguageModelV3CallOptions): Fields;
  /** Is given what the repair hands on. */
  read(events: AsyncIterable<Fields[]>, onPart: (part: LanguageModelV3StreamPart) => void): Promise<void>;
}

/** Turns a stream as servers really send it into the one that the SDK expects. */
export interface Repair {
  /** Server-sent events, or one JSON value a line. */
  readonly framing: "events" | "lines";
  /** Set once the provider has marked the end, whether or not it hangs up. */
  readonly ended: boolean;
  /** The server is of a make that drops the start of a request that is too long. */
  readonly cutsSilently?: boolean;
  /** The characters of output that it has held back so far. */
  readonly held?: number;
  /** What to hand on in place of this event. It throws an error that the provider reports. */
  next(data: string): Fields[];
  /** What it has held back. It is called for a broken stream too. */
  rest?(): Fields[];
  /** Reasoning that it has kept from the SDK, which would lose what has to go back with it. */
  thought?(): { text: string; data: SharedV3ProviderOptions } | undefined;
}
