/** Splits a schedule in words into its clauses. Every word must belong to one, and each thing may be said once. */
import { MONTHS, quote, WEEKDAYS } from "../words.ts";

export class Unclear extends Error {
  /** Words for its times that would work, where they are evident. */
  readonly better: string | undefined;

  constructor(message: string, better?: string) {
    super(message);
    this.better = better;
  }
}

type Period = "day" | "week" | "month" | "year";

export interface Clauses {
  interval?: { count: number; unit: string };
  minutes?: number[];
  window?: [from: string, to: string];
  times?: string[];
  /** "Daily", "monthly" and the like. Only `day` says which days. */
  period?: Period;
  /** It says "once a day" or the like, which its other words must bear out. */
  once?: true;
  partOfDay?: string;
  weekdays?: number[];
  /** As in cron: `1#2` or `5L`. */
  nthWeekdays?: string[];
  days?: (number | "L")[];
  months?: number[];
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth"];
const NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const TENS: Record<string, number> = { other: 2, fifteen: 15, twenty: 20, thirty: 30, sixty: 60, ninety: 90 };

const AND = "(?: , and | , | and )";
const TO = "(?: ?- ?| to | through | thru | until | till )";
const listOf = (item: string): string => `${item}(?:${AND}${item})*`;
const rangeOf = (item: string): string => `${item}(?:${TO}${item})?`;
const split = (list: string): string[] => list.split(new RegExp(AND));

const WEEKDAY = "(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?s?)";
const SOME_WEEKDAYS = `(?:weekdays?|weekends?(?: days?)?|${rangeOf(WEEKDAY)})`;
const MONTH = `(?:${MONTHS.map((name) => `${name}|${name.slice(0, 3)}`.toLowerCase()).join("|")}|sept)`;
const ORDINAL = `(?:${ORDINALS.join("|")}|\\d\\d?(?:st|nd|rd|th))`;
const NTH = `(?:the )?(?:${ORDINAL}|last)`;
const DATE = `(?:the )?(?:(?:${rangeOf(ORDINAL)}|last)(?: day)?|(?:days? )?${rangeOf("\\d\\d?")})`;
const PART_OF_DAY = "(morning|afternoon|evening|night)";
const OF_THE_MONTH = "(?:of|in) (?:the|each|every) month";
const TIME = "(?:noon|midday|midnight|\\d\\d?(?::\\d\\d)?(?:am|pm)?)";
const MARKED_TIME = "(?:noon|midday|midnight|\\d\\d?(?::\\d\\d(?:am|pm)?|am|pm))";

function expand(
  list: string,
  valueOfWord: (word: string) => number,
  [least, most]: [number, number],
  wraps = false,
): number[] {
  return split(list).flatMap((item) => {
    const ends = item.split(new RegExp(TO)).map(valueOfWord);
    const [first = 0, last = first] = ends;
    if ([first, last].some((value) => value < least || value > most))
      throw new Unclear(`has "${item}", which is out of range`);
    if (last < first && !wraps) throw new Unclear(`has "${item}", which runs backwards`);
    if (wraps && ends[1] === first) throw new Unclear(`has "${item}", which could be one of them or all`);
    const size = most - least + 1;
    return Array.from(
      { length: ((last - first + size) % size) + 1 },
      (_, step) => least + ((first - least + step) % size),
    );
  });
}

const indexIn = (names: readonly string[], word: string): number =>
  names.findIndex((name) => name.toLowerCase().startsWith(word.slice(0, 3)));
const monthsIn = (list: string): number[] => expand(list, (word) => indexIn(MONTHS, word) + 1, [1, 12], true);
const ordinalOf = (word: string): number => ORDINALS.indexOf(word) + 1 || Number.parseInt(word, 10);

function weekdaysIn(list: string): number[] {
  const named = list.replace(/weekdays?/g, "mon-fri").replace(/weekends?( days?)?/g, "sat-sun");
  return expand(named, (word) => indexIn(WEEKDAYS, word), [0, 6], true);
}

/** In "the first and third Monday", an ordinal belongs to the next weekday. */
function nthWeekdaysIn(list: string): string[] {
  const items = split(list.replaceAll("the ", "")).map((item) => item.split(" "));
  return items.map(([nth = ""], index) => {
    const weekday = indexIn(WEEKDAYS, items.slice(index).find((item) => item[1])?.[1] ?? "");
    if (nth !== "last" && !(ordinalOf(nth) >= 1 && ordinalOf(nth) <= 5))
      throw new Unclear(`has "${nth}", and no month has so many`);
    return nth === "last" ? `${weekday}L` : `${weekday}#${ordinalOf(nth)}`;
  });
}

function datesIn(list: string): (number | "L")[] {
  const items = split(list.replace(/the |days? (?=\d)| day\b/g, ""));
  return items.flatMap((item): (number | "L")[] => (item === "last" ? ["L"] : expand(item, ordinalOf, [1, 31])));
}

const countOf = (word = "1"): number => TENS[word] ?? (NUMBERS.indexOf(word) + 1 || Number(word));
const COUNT = `[1-9]\\d{0,4}|${[...NUMBERS, ...Object.keys(TENS)].join("|")}`;
const UNIT = "(?:sec(?:ond)?|min(?:ute)?|h(?:ou)?r)s?|(?<=\\d ?)[smh]";
const NTH_WEEKDAYS = listOf(`${listOf(NTH)} ${WEEKDAY}`);

/** The first that fits is taken, so a longer reading comes before a shorter one. */
const CLAUSES: [pattern: string, read: (...groups: string[]) => Clauses][] = [
  [
    `(?:on |every )?(${NTH_WEEKDAYS}) ${OF_THE_MONTH}`,
    (list) => ({ nthWeekdays: nthWeekdaysIn(list), period: "month" }),
  ],
  [`(?:on )?(${NTH_WEEKDAYS})`, (list) => ({ nthWeekdays: nthWeekdaysIn(list) })],
  [
    `(?:on |every )?(${MONTH}) (?:the )?(${ORDINAL}|\\d\\d?)`,
    (month, day) => ({ months: monthsIn(month), days: datesIn(day) }),
  ],
  [
    `(?:on |every )?(?:the )?(${ORDINAL}|\\d\\d?) (?:of )?(${MONTH})`,
    (day, month) => ({ months: monthsIn(month), days: datesIn(day) }),
  ],
  // "Every third day of the month" could be the 3rd alone, or the 6th and 9th too.
  [
    `(?:on |every (?!(?!first|1st)${ORDINAL} day))?(${listOf(DATE)}) ${OF_THE_MONTH}`,
    (list) => ({ days: datesIn(list), period: "month" }),
  ],
  [`on ((?=the |day)${listOf(DATE)})`, (list) => ({ days: datesIn(list) })],
  ["(?:hourly|once (?:an|per|every) hour)", () => ({ interval: { count: 1, unit: "h" } })],
  [
    "every (half|quarter)(?: of)?(?: an)?[ -]hour",
    (part) => ({ interval: { count: part === "half" ? 30 : 15, unit: "m" } }),
  ],
  [
    `every (?!second (?:day|week|month|${SOME_WEEKDAYS}))(?:(${COUNT}) ?)?(${UNIT})`,
    (count, unit) => ({ interval: { count: countOf(count), unit: unit.charAt(0) } }),
  ],
  ["on the hour", () => ({ minutes: [0] })],
  [`at minutes? (${listOf(rangeOf("\\d\\d?"))})`, (list) => ({ minutes: expand(list, Number, [0, 59]) })],
  [`at (${listOf(":\\d\\d")})`, (list) => ({ minutes: expand(list.replaceAll(":", ""), Number, [0, 59]) })],
  ["at (\\d\\d?)(?: minutes)? past(?: the hour)?", (minute) => ({ minutes: expand(minute, Number, [0, 59]) })],
  ["at (?:a )?(half|quarter) past(?: the hour)?", (part) => ({ minutes: [part === "half" ? 30 : 15] })],
  [`(?:from )?(${TIME})${TO}(${TIME})`, (from, to) => ({ window: [from, to] })],
  [`between (${TIME}) and (${TIME})`, (from, to) => ({ window: [from, to] })],
  [`at (${TIME}(?:${AND}(?:at )?${TIME})*)`, (list) => ({ times: split(list.replaceAll("at ", "")) })],
  [`(${listOf(MARKED_TIME)})`, (list) => ({ times: split(list) })],
  ["every (day|week|month|year)", (noun) => ({ period: noun as Period })],
  ["once (?:a|per) (day|week|month|year)", (noun) => ({ period: noun as Period, once: true })],
  ["(dai|week|month|year|annual)ly", (stem) => ({ period: ({ dai: "day", annual: "year" }[stem] ?? stem) as Period })],
  [`(?:every ${PART_OF_DAY}|(night)ly)`, (part, night) => ({ period: "day", partOfDay: part ?? night })],
  [`(?:in the|at) ${PART_OF_DAY}s?`, (partOfDay) => ({ partOfDay })],
  [
    `(?:on |every |from (?=${WEEKDAY}${TO}))?(${listOf(SOME_WEEKDAYS)})(?: ${PART_OF_DAY}s?)?`,
    (list, partOfDay) => ({ weekdays: weekdaysIn(list), partOfDay }),
  ],
  [`(?:in|of|during) (${listOf(rangeOf(MONTH))})`, (list) => ({ months: monthsIn(list) })],
];
const PATTERNS = CLAUSES.map(([pattern, read]) => [new RegExp(`^${pattern}(?: , | |$)`), read] as const);

function normal(text: string): string {
  return text
    .toLowerCase()
    .replace(/(\d) ?([ap])\.?m\b\.?/g, "$1$2m")
    .replace(/\b12(?::00)? (noon|midnight)/g, "$1")
    .replace(/(?<=\d) o['’]?clock\b/g, "")
    .replace(/ @ ?/g, " at ")
    .replace(/[–—]/g, "-")
    .replace(/ ?& ?|(?<=[a-z])\/(?=[a-z])/g, " and ")
    .replace(/ ?, ?/g, " , ")
    .replace(/\beach\b/g, "every")
    .replace(/\bevery ?day\b|\bevery (?:1|one) day\b/g, "every day")
    .replace(new RegExp(`(?<=\\b${WEEKDAY}${AND})(?:every|on) (?=${WEEKDAY}\\b)`, "g"), "")
    .replace(/(?<=[a-z])\.(?= |$)|\.$/g, "")
    .trim();
}

/** A clause with its words, or words that belong to none. */
export interface Piece {
  words: string;
  read?(): Clauses;
}

export function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  for (let rest = normal(text); rest !== ""; ) {
    const [pattern = /^\S*\s?/, read] = PATTERNS.find(([pattern]) => pattern.test(rest)) ?? [];
    const [matched = rest, ...groups] = pattern.exec(rest) ?? [];
    const words = matched.replace(/ (, )?$/, "");
    const last = pieces.at(-1);
    if (read) pieces.push({ words, read: () => read(...groups) });
    else if (last && !last.read) last.words += ` ${words}`;
    else pieces.push({ words });
    rest = rest.slice(matched.length);
  }
  return pieces;
}

export function clausesOf(text: string): Clauses {
  const pieces = piecesOf(text);
  const unread = pieces.find(({ read }) => !read)?.words;
  if (unread !== undefined) {
    throw new Unclear(
      pieces.length === 1 ? "is not understood" : `has ${quote(unread)}, which is not understood there`,
    );
  }
  const clauses: Clauses = {};
  for (const [name, value] of pieces.flatMap(({ read }) => Object.entries(read?.() ?? {}))) {
    if (value === undefined) continue;
    const said = clauses[name as keyof Clauses];
    if (said !== undefined && said !== value) throw new Unclear("holds two schedules. Make a task for each");
    Object.assign(clauses, { [name]: value });
  }
  return clauses;
}
