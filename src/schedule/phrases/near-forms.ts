/** Phrases to suggest for one that is refused. They keep what can be kept of its days and times, and are never used unasked. */
import { nearest } from "../../base/nearest.ts";
import { MONTHS, WEEKDAYS } from "../words.ts";
import { type Clauses, type Piece, piecesOf, Unclear } from "./clauses.ts";

const SPELLINGS = [...WEEKDAYS, ...MONTHS, ..."every minutes hours hourly daily weekdays weekends".split(" ")];

const REWRITES: [from: RegExp, to: string][] = [
  // What follows names the very days or times that are not wanted.
  [/\b(except|excluding|but|not|unless|without|until(?! \d))\b.*/, ""],
  [/\b(every )?(business|work|working) ?days?\b|\bweeknights?\b/g, "weekdays"],
  [/\b(first|last) weekdays?/, "$1 day"],
  [/\bevery (second|2nd) (hour|minute)\b/, "every 2 $2s"],
  [/\bevery (other|second|2nd) (?=day|week|mon|tue|wed|thu|fri|sat|sun)(?!\w+ (of|in) )/, "every "],
];

type Hints = [hint: RegExp, words: string][];

/** For a phrase whose days, or whose interval, cannot be read at all. */
const USUAL_DAYS: Hints = [
  [/quarterly|every (3|three) months/, "on the 1st in jan, apr, jul and oct"],
  [/year|annual/, "every january 1st"],
  [/month/, "on the 1st"],
  [/week|fortnight/, "every monday"],
];

const USUAL_INTERVALS: Hints = [
  [/minutes/, "every 15 minutes"],
  [/hours|\dh\d+m/, "every 2 hours"],
];

/** The nearest first. Not all of them work, but the last does. `better` takes the place of its times or its hours. */
export function nearForms(text: string, better: string | undefined): string[] {
  const plain = REWRITES.reduce((words, [from, to]) => words.replace(from, to), text.toLowerCase());
  const pieces = piecesOf(piecesOf(plain).map(respelled).join(" "));
  const wordsFor = (...names: (keyof Clauses)[]): string | undefined =>
    pieces.find((piece) => names.some((name) => clausesIn(piece)[name]))?.words.replaceAll(" ,", ",");

  const named = wordsFor("weekdays", "nthWeekdays", "days");
  const days = named?.replace(/ (morning|afternoon|evening|night)s?$/, "");
  const months = wordsFor("months") === named ? undefined : wordsFor("months");
  const times = wordsFor("times")?.replace(/^(?!at )/, "at ");
  const interval = wordsFor("interval") ?? (times ? undefined : hinted(USUAL_INTERVALS, plain));

  const within = [better, wordsFor("window"), wordsFor("minutes")].filter(Boolean);
  const repeating = interval ? [...within.map((words) => `${interval} ${words}`), interval] : [];
  const onDays = days ? [days.replace(/^(every |from |on )?/, "on "), undefined] : [undefined];
  const everyOne = days?.replace(/^(?=(mon|tue|wed|thu|fri|sat|sun)(?!\w*days\b))/, "every ");
  const eachDay = days ? [everyOne, `${days} of the month`] : [hinted(USUAL_DAYS, plain)];
  const at = [better, times, times && `${times}${/afternoon|evening|night/.test(plain) ? "pm" : "am"}`, "at 9am"];
  return [
    ...onDays.flatMap((on) => repeating.map((words) => [words, on, months])),
    ...[...eachDay, "every day"].flatMap((on) => at.flatMap((time) => (on && time ? [[on, months, time]] : []))),
    ["every day at 9am"],
  ].map((parts) => parts.filter(Boolean).join(" "));
}

function hinted(hints: Hints, text: string): string | undefined {
  return hints.find(([hint]) => hint.test(text))?.[1];
}

function respelled({ words, read }: Piece): string {
  return read ? words : words.replace(/[a-z]{4,}/g, (word) => nearest(word, SPELLINGS)?.toLowerCase() ?? word);
}

function clausesIn({ read }: Piece): Clauses {
  try {
    return read?.() ?? {};
  } catch (error) {
    if (error instanceof Unclear) return {};
    throw error;
  }
}
