/** Amounts as people type them: 50k tokens, 2h, $5. The command line and the web app's forms both load this. */
import { SECOND } from "../../base/clock.ts";
import { parseDuration } from "../../schedule/durations.ts";

const FIGURE = String.raw`([1-9]\d{0,2}(?:[,_ ]\d{3})+|\d*)(\.\d+)?`;
const TOKENS = new RegExp(`^${FIGURE} ?([km])?(?: ?tokens?)?$`);
const DOLLARS = new RegExp(`^(?:(?:us)?\\$ ?|usd ?)?${FIGURE} ?(k)?(?: ?(?:\\$|usd|dollars?))?$`);

const READERS = {
  // "50.000" is fifty thousand to some.
  tokens: (text: string) => (/\.\d{3}(?! ?[km])/.test(text) ? undefined : scaled(TOKENS, text)),
  seconds(text: string) {
    const ms = parseDuration(/^\d+$/.test(text) ? `${text}s` : text);
    return ms && ms / SECOND;
  },
  // Without a sign, "1,500" could be one and a half.
  dollars: (text: string) => (/^[\d,]+,\d+$/.test(text) ? undefined : scaled(DOLLARS, text)),
};

export type Unit = keyof typeof READERS;

export function isUnit(word: string | null): word is Unit {
  return word !== null && Object.hasOwn(READERS, word);
}

/** Any other text, such as "default", comes back as it is, for the server to take or to explain. */
export function readAmount(unit: Unit, text: string): number | string {
  if (text.length > 100) return text;
  return READERS[unit](text.normalize("NFKC").trim().toLowerCase().replace(/\s+/g, " ")) ?? text;
}

function scaled(form: RegExp, text: string): number | undefined {
  const [, whole = "", fraction = "", scale] = form.exec(text) ?? [];
  if (!whole && !fraction) return undefined;
  // Written as an exponent, since 1.1 * 1000 is not 1100.
  return Number(`${whole.replace(/\D/g, "")}${fraction}e${scale === "m" ? 6 : scale === "k" ? 3 : 0}`);
}
