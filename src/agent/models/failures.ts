/** Decides whether a call failed, in what words, and whether another try could go better. */
import { type Redact, redactStart } from "../../base/redact.ts";
import { retryAfter } from "../../base/retry-after.ts";
import type { Call } from "../../providers/call.ts";
import { ProviderError } from "../../providers/errors.ts";
import { parsed } from "../../providers/json.ts";
import type { ModelFailure } from "../model.ts";
import { badCall, cutOff } from "./mistakes.ts";
import type { Reply } from "./reply.ts";

/** @limit Models: What a run's error quotes of the provider's (characters) */
const LONGEST_ERROR = 1000;
const NORMAL_ENDING = /^(eos|end|stop|tool|complete)/i;
// Providers share no codes for these, so they are known by their words.
const TOO_LONG =
  /(prompt|input) is too long|maximum (context|prompt) length|context.(length|window).exceeded|exceed.{0,40}context (window|size|length|limit)|input tokens? (count )?.{0,20}exceed|than the context length|reduce the length of the messages/i;
const BAD_CALL =
  /tool_use_failed|(error parsing|failed to parse) tool call|malformed.(function|tool)|unexpected_tool_call/i;
const JSON_QUOTE = /, (\.{3})?".{0,40}"(\.{3})?(?= is not valid JSON)/gs;
const NO_CREDIT = /insufficient[_ ](quota|balance|credit)|credit balance is too low/i;
const BAD_KEY =
  /api.?key.{0,12}(not valid|invalid|expired)|(invalid|incorrect).{0,4}api.?key|security token.{0,40}(invalid|expired)/i;
const STALE_SIGNATURE =
  /invalid.{0,12}signature.{0,12}thinking|thinking.{0,60}cannot be modified|thought.signature|encrypted.content/i;

export interface CallFailure extends ModelFailure {
  /** The error status that the provider gave, in its response or in its stream. */
  status?: number;
}

/** What the SDKs throw or stream: their own errors, Node's, or the provider's JSON as it came. */
interface Reported {
  message?: string;
  code?: unknown;
  statusCode?: number;
  cause?: Reported;
}

/** `thrown` is what the SDK threw, if anything. */
export function failureOf(call: Call, reply: Reply, thrown: unknown, now: number): CallFailure | undefined {
  const { address, incoming, ok } = call.exchange;
  const broken = call.broken ?? call.stoppedAt ?? reply.error ?? thrown;
  if (incoming && !ok) return refusal(call, now);
  // A connection that breaks after the finish marker has lost nothing but, at most, the usage.
  if (reply.complete && !thrown && !call.stoppedAt) return ending(reply);
  if (call.dropped) return call.dropped;
  if (!address) return { error: wordsOf(thrown), retryable: false };
  if (!incoming) return { error: `No answer from ${address}: ${wordsOf(thrown)}`, retryable: true };
  if ((call.repair?.framing === "lines" ? /^</ : /^[{[<]/).test(call.opening)) {
    return { error: `${address} did not answer with an event stream: ${call.opening}`, retryable: false };
  }
  if (broken === undefined) return { error: "The stream ended before its finish marker.", retryable: true };
  const { statusCode, code } = Object(broken) as Reported;
  const status = [statusCode, Number(code)].find((status) => status && status >= 400 && status < 600);
  return judged(`The stream broke: ${wordsOf(broken)}`, broken, status);
}

function refusal({ exchange, opening }: Call, now: number): CallFailure {
  const { address, status, incoming } = exchange;
  const { location, "retry-after": wait = null } = incoming?.headers ?? {};
  const error = new ProviderError(parsed(opening) ?? (opening || incoming?.statusMessage || "no reason given"));
  const words = location ? `moved to ${location}` : error.message;
  const retryAfterMs = retryAfter(wait, now) ?? error.retryAfterMs;
  return { ...judged(`HTTP ${status} from ${address}: ${words}`, error, status), retryAfterMs };
}

function judged(error: string, cause: unknown, status: number | undefined): CallFailure {
  const said = `${(Object(cause) as Reported).code} ${wordsOf(cause)}`;
  if (BAD_CALL.test(said)) return { ...badCall(wordsOf(cause)), status };
  // A rate limit may speak of too many tokens as well.
  if (status === 413 || (status !== 429 && TOO_LONG.test(said)))
    return { error, retryable: false, tooLong: true, status };
  if (status === 402 || NO_CREDIT.test(said)) return { error, retryable: false, account: "credit", status };
  // A 403 may be about one model or one prompt, and Gemini refuses a key with 400.
  if (status === 401 || (BAD_KEY.test(said) && (status === 400 || status === 403)))
    return { error, retryable: false, account: "key", status };
  const passing = status === undefined || status === 408 || status === 429 || status >= 500;
  return { error, retryable: passing, status };
}

/** For a stream that the provider itself ended. */
function ending(reply: Reply): CallFailure | undefined {
  const { unified = "other", raw = unified } = reply.finish?.finishReason ?? {};
  if (TOO_LONG.test(raw)) return { error: `The model's window is full (${raw}).`, retryable: false, tooLong: true };
  if (unified === "length") return cutOff(raw);
  if (BAD_CALL.test(raw)) return badCall(raw);
  if (unified === "error" || /error|insufficient_system/.test(raw)) {
    return { error: `The stream ended in an error (${raw}).`, retryable: true };
  }
  if (unified === "content-filter" || (unified === "other" && !NORMAL_ENDING.test(raw))) {
    return { error: `The provider stopped the answer (${raw}). ${reply.message().text}`, retryable: false };
  }
  return reply.lostCall ? { error: "The stream ended in the middle of a tool call.", retryable: true } : undefined;
}

export function isRefusal({ status = 0 }: CallFailure): boolean {
  return status === 400 || status === 422;
}

/** Servers have no common words for it, and some answer 404 or 500. */
export function mayRefuseImage(failure: CallFailure): boolean {
  const { status, error, tooLong } = failure;
  return status === 413 || (isRefusal(failure) && !tooLong) || /image|vision|multimodal/i.test(error);
}

/** As when the key now belongs to another account, which no digest of the request can show. */
export function refusesSignature(failure: CallFailure): boolean {
  return isRefusal(failure) && STALE_SIGNATURE.test(failure.error);
}

/**
 * A server that drops the start of a request reports a prompt of exactly its window, which is a round number.
 * So may any other by chance, so there it counts only if the request, by a rough estimate, was much longer.
 */
export function silentCut({ repair }: Call, counted: number, estimated: () => number): CallFailure | undefined {
  const isWindow = counted >= 2048 && [counted, counted + 1].some((size) => Number.isInteger(Math.log2(size)));
  if (!isWindow || !(repair?.cutsSilently || estimated() > counted * 1.25)) return undefined;
  const found = `The server read only ${counted} tokens of the request, and dropped the rest.`;
  return {
    error: `${found} Give it a larger window. For Ollama, use kind: ollama, which asks for one.`,
    retryable: false,
  };
}

/** One line of bounded length, without the key or a header's secret, which some providers quote back. */
export function presentable(error: string, key: string, redact: Redact): string {
  // Local servers take placeholders such as "none", and hiding those would garble ordinary words.
  const hidden = key.length >= 8 ? error.replaceAll(key, "[key]") : error;
  // Only the start of a long body is read. JSON.parse quotes a few characters around a fault, even of a secret.
  const masked = error.length > 2 * LONGEST_ERROR ? redactStart(hidden, redact) : redact(hidden);
  const line = masked
    .replace(JSON_QUOTE, " in what")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  return line.length > LONGEST_ERROR ? `${line.slice(0, LONGEST_ERROR - 1).toWellFormed()}…` : line;
}

function wordsOf(error: unknown): string {
  if (typeof error === "string") return error;
  const { message, code, cause } = Object(error) as Reported;
  if (cause?.code === "ECONNRESET" || code === "ECONNRESET") return "the connection was closed";
  return String(message || (code ?? "no reason given"));
}
