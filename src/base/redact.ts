/** Removes known secrets from text that is about to be logged, stored or shown. */

export const MASK = "[redacted]";

/** Shorter values are stand-ins such as "test" or "ollama", and hiding them would mangle ordinary words. */
const SHORTEST_SECRET = 8;
/** A line of a key that has several, which a program may print alone or indented. */
const LINE_OF_KEY = /^\S{20,}$/gm;

type Span = [start: number, end: number];

/** Only a whole secret can be known. So mask text before you cut it, or cut it with these. */
export interface Redact {
  (text: string): string;
  /** Where the secrets lie, in order. Those that overlap count as one. */
  spans(text: string): Span[];
  /** How many bytes `excerpt` must be given on each side of its part. */
  reach(): number;
  /** A part of some text, with each secret masked that lies even partly in it. */
  excerpt(whole: string | Uint8Array, start: number, end: number): string;
  /** For text that comes in pieces. */
  stream(): MaskedStream;
}

export interface MaskedStream {
  /** Gives what can be shown now, and holds back what may be the start of a secret. */
  write(piece: string): string;
  end(): string;
}

/** Given a function, it follows the list that this returns. */
export function redactor(secrets: readonly string[] | (() => readonly string[])): Redact {
  let known: { list: readonly string[]; forms: string[] } | undefined;
  function forms(): string[] {
    const list = typeof secrets === "function" ? secrets() : secrets;
    if (known?.list !== list) known = { list, forms: [...new Set(list.flatMap(formsOf))] };
    return known.forms;
  }
  const spans = (text: string): Span[] => spansOf(text, forms());
  const reach = (): number => forms().reduce((most, form) => Math.max(most, Buffer.byteLength(form)), 0);

  function between(before: string, text: string, after: string): string {
    const whole = before + text + after;
    const stop = before.length + text.length;
    let [shown, at] = ["", before.length];
    for (const [start, end] of text ? spans(whole) : []) {
      if (end <= at || start >= stop) continue;
      shown += whole.slice(at, start) + MASK;
      at = end;
    }
    return shown + whole.slice(at, stop);
  }

  function excerpt(whole: string | Uint8Array, start: number, end: number): string {
    // One decoder for the three parts, so that a character which a cut divides is still read whole.
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    const part = (from: number, to: number): string =>
      typeof whole === "string"
        ? whole.slice(from, to)
        : decoder.decode(whole.subarray(from, to), { stream: to < whole.length });
    return between(part(Math.max(0, start - reach()), start), part(start, end), part(end, end + reach()));
  }

  function stream(): MaskedStream {
    let [before, held] = ["", ""];
    return {
      write(piece) {
        const text = held + piece;
        const sure = forms().reduce((first, form) => Math.min(first, startOfUnfinished(text, form)), text.length);
        const shown = between(before, text.slice(0, sure), text.slice(sure));
        [before, held] = [(before + text.slice(0, sure)).slice(-reach() - 1), text.slice(sure)];
        return shown;
      },
      end() {
        const rest = between(before, held, "");
        [before, held] = ["", ""];
        return rest;
      },
    };
  }

  return Object.assign((text: string) => between("", text, ""), { spans, reach, excerpt, stream });
}

/**
 * For text that was broken off, perhaps inside a secret. Its last word goes, whatever it is: to drop only the start of
 * a secret would let whoever writes the text guess one letter by letter.
 */
export function redactStart(text: string, redact: Redact): string {
  const least = Math.max(0, text.length - redact.reach());
  let end = text.length;
  while (end > least && /\S/.test(text.charAt(end - 1))) end--;
  return redact.excerpt(text, 0, end);
}

/** A copy of some JSON, with every text in it masked. */
export function redactAll<T>(value: T, redact: (text: string) => string): T {
  const hide = (_key: string, item: unknown): unknown => (typeof item === "string" ? redact(item) : item);
  return value === undefined ? value : JSON.parse(JSON.stringify(value, hide));
}

function formsOf(secret: string): string[] {
  if (secret.length < SHORTEST_SECRET) return [];
  const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
  const inForm = new URLSearchParams({ s: secret }).toString().slice("s=".length);
  const byLine = [secret.replaceAll("\n", "\r\n"), ...(secret.match(LINE_OF_KEY) ?? [])];
  // A log line is JSON, and may quote a response body that is JSON too.
  return [secret, inJson(secret), inJson(inJson(secret)), encodeURIComponent(secret), inForm, ...byLine];
}

function spansOf(text: string, forms: readonly string[]): Span[] {
  const found: Span[] = [];
  for (const form of forms) {
    for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + 1)) join(found, [at, at + form.length]);
  }
  const spans: Span[] = [];
  for (const span of found.sort(([a], [b]) => a - b)) join(spans, span);
  return spans;
}

function join(spans: Span[], span: Span): void {
  const last = spans.at(-1);
  if (last && span[0] >= last[0] && span[0] < last[1]) last[1] = Math.max(last[1], span[1]);
  else spans.push(span);
}

/** Where the text ends in the start of `form`, or else its length. */
function startOfUnfinished(text: string, form: string): number {
  const next = (from: number): number => text.indexOf(form.charAt(0), from);
  for (let at = next(text.length - form.length + 1); at >= 0; at = next(at + 1)) {
    if (form.startsWith(text.slice(at))) return at;
  }
  return text.length;
}
