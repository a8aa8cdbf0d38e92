/** A language model as the rest of Rouse sees it. */
import type { AssistantMessage, Message } from "./messages.ts";

export interface ToolSpec {
  readonly name: string;
  readonly description: string;
  /** JSON Schema of an object. */
  readonly parameters: Record<string, unknown>;
}

/** What one model call used. `cached` and `cacheWrite` are parts of `input`. */
export interface Usage {
  /** `provider/model` */
  model: string;
  input: number;
  cached: number;
  cacheWrite: number;
  output: number;
  /** Billionths of a US dollar, as an integer. Null where the model has no price. */
  costNanos: number | null;
  estimated: boolean;
}

export type Tokens = Omit<Usage, "model" | "costNanos">;

export interface ModelRequest {
  system: string;
  messages: readonly Message[];
  tools: readonly ToolSpec[];
  signal: AbortSignal;
  maxOutputTokens?: number;
  /** What is left of the budget. A reply that runs far past it is cut. */
  tokensLeft?: () => Promise<number>;
  /** Called whenever output arrives. */
  onProgress?: () => void;
  /** Called whenever text arrives. `soFar` gives the answer up to then, without thinking, and not masked. */
  onText?: (soFar: () => string) => void;
}

/** One attempt. A failure still has a usage if the provider may have done work that it will charge for. */
export type ModelResult =
  { ok: true; message: AssistantMessage; usage: Usage } | ({ ok: false; usage?: Usage } & ModelFailure);

export interface ModelFailure {
  error: string;
  retryable: boolean;
  retryAfterMs?: number;
  tooLong?: boolean;
  /** The reply was cut at `tokensLeft`. */
  overBudget?: boolean;
  /** The provider refused the key, or the account has no credit. */
  account?: "key" | "credit";
  /** Set where the mistake is the model's: what to tell it, so that it can do better. */
  correction?: string;
}

export interface Model {
  /** `provider/model` */
  readonly id: string;
  /** The tokens that a request may hold: the window, less what is kept for the answer. It never rejects. */
  room(): Promise<number>;
  /** Makes one request, with no retry. It never rejects: an abort, too, is a failed result. */
  call(request: ModelRequest): Promise<ModelResult>;
}
