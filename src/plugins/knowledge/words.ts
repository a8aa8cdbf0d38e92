/** Text to search terms. It is done here, so that both databases find the same, and neither reads text as a query. */
import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { stemmer } from "stemmer";

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]{0,255}|\p{Extended_Pictographic}/gu;
/** Scripts that leave no spaces between words, or join particles on. They are found by pairs of characters. */
const UNSPACED = /([\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+)/u;
/** A log's colour code would run into the word after it. */
const COLOUR = /(?!\s)\p{Cc}\[[\d;]{0,20}m/gu;
const MAX_TERM_BYTES = 24;
const WORDS_BETWEEN_PAUSES = 5000;
/** BM25's usual constants, with a fixed typical length, so that a document's weights depend on no other. */
const [K1, B, TYPICAL_WORDS] = [1.2, 0.75, 300];
const IN_PATH = 80;

const FILLERS = new Set(
  `a about an and are as at be by can did do does for from how i in is it me my of on or our s that the this to was we
  were what when where which who why with you`.split(/\s+/),
);

export interface Occurrence {
  /** Up to 100 for how much the text is about the term, and more if the path has it. */
  weight: number;
  /** Where it first stands in the text. */
  at: number;
}

function wordsIn(text: string): IterableIterator<RegExpExecArray> {
  return text.replace(COLOUR, (code) => " ".repeat(code.length)).matchAll(WORD);
}

function fold(word: string): string {
  // By way of upper case, ß becomes ss, and a dotless i an i.
  const lower = word.normalize("NFKD").toLowerCase().toUpperCase().toLowerCase();
  return lower.replace(/[\u0300-\u036f]|[^\p{L}\p{N}\p{M}\p{Extended_Pictographic}]/gu, "").normalize();
}

function termsOf(word: string, use: "index" | "search"): string[] {
  return fold(word)
    .split(UNSPACED)
    .flatMap((run, index) => {
      if (index % 2 === 0) return run ? [spacedTerm(run)] : [];
      const characters = [...run];
      const pairs = characters.slice(1).map((character, before) => characters[before] + character);
      return use === "search" && pairs.length > 0 ? pairs : [...characters, ...pairs];
    });
}

function spacedTerm(word: string): string {
  const term = /^[a-z]+$/.test(word) ? stemmer(word) : word;
  if (Buffer.byteLength(term) <= MAX_TERM_BYTES) return term;
  return createHash("sha256").update(term).digest("hex").slice(0, MAX_TERM_BYTES);
}

/** Words such as "the" count only where there are no others. */
export function searchTerms(query: string): string[] {
  const words = Array.from(wordsIn(query), ([word]) => word);
  const telling = words.filter((word) => !FILLERS.has(fold(word)));
  return [...new Set((telling.length > 0 ? telling : words).flatMap((word) => termsOf(word, "search")))];
}

/** It pauses now and then, so that a long document holds nothing else up. */
export async function documentTerms(path: string, text: string): Promise<Map<string, Occurrence>> {
  const found = new Map<string, Occurrence>();
  const occurrenceOf = (term: string, at: number): Occurrence => {
    const occurrence = found.get(term) ?? { weight: 0, at };
    found.set(term, occurrence);
    return occurrence;
  };
  const known = new Map<string, Occurrence[]>();
  let length = 0;
  let pauseAt = WORDS_BETWEEN_PAUSES;
  for (const { 0: word, index } of wordsIn(text)) {
    const occurrences = known.get(word) ?? termsOf(word, "index").map((term) => occurrenceOf(term, index));
    known.set(word, occurrences);
    for (const occurrence of occurrences) occurrence.weight++;
    length += occurrences.length;
    if (length < pauseAt) continue;
    pauseAt = length + WORDS_BETWEEN_PAUSES;
    await setImmediate();
  }
  const damping = K1 * (1 - B + (B * length) / TYPICAL_WORDS);
  for (const one of found.values()) one.weight = Math.ceil((100 * one.weight) / (one.weight + damping));
  const inPath = new Set([...wordsIn(path)].flatMap(([word]) => termsOf(word, "index")));
  for (const term of inPath) occurrenceOf(term, 0).weight += IN_PATH;
  return found;
}
