/** The second, minute and hour fields of a schedule in words. */
import { list } from "../words.ts";
import { type Clauses, Unclear } from "./clauses.ts";

interface Time {
  hour: number;
  minute: number;
}

const HALF_A_DAY = 12 * 60;
const HOURS_OF_PART: Record<string, [from: number, until: number]> = {
  morning: [0, 12],
  afternoon: [12, 19],
  evening: [16, 24],
};
const NAMED: Record<string, string> = { noon: "12pm", midday: "12pm", midnight: "12am" };

/** "1-5,8" */
export function fieldOf(values: number[]): string {
  const sorted = [...new Set(values)].sort((a, b) => a - b);
  const firsts = sorted.filter((value) => !sorted.includes(value - 1));
  const lasts = sorted.filter((value) => !sorted.includes(value + 1));
  return firsts
    .map((first, at) => (first === lasts[at] ? first : `${first}${lasts[at] === first + 1 ? "," : "-"}${lasts[at]}`))
    .join();
}

function timeOf(word: string): Time {
  const [, hours = "", minutes = "0", half] = /^(\d+)(?::(\d+))?([ap])?/.exec(NAMED[word] ?? word) ?? [];
  const [hour, minute] = [Number(hours), Number(minutes)];
  if (minute > 59 || (half ? hour < 1 || hour > 12 : hour > 23))
    throw new Unclear(`has "${word}", which is no time of day`);
  return { hour: half ? (hour % 12) + (half === "p" ? 12 : 0) : hour, minute };
}

/** It could be on either clock. "8:30" is on the 24-hour one, unless other words suggest that it is not. */
const isOpen = (word: string): boolean => /^([1-9]|1[0-2])(:\d\d)?$/.test(word);

const minutesOf = ({ hour, minute }: Time): number => hour * 60 + minute;
const clockOf = (minutes: number): string =>
  [Math.floor(minutes / 60) % 24, minutes % 60].map((count) => `${count}`.padStart(2, "0")).join(":");

/** The words with am or pm where they lack it, so that each follows the one before. It is only ever suggested. */
function withHalves(words: string[]): string[] {
  let last = -1;
  return words.map((word) => {
    const morning = minutesOf(timeOf(isOpen(word) ? `${word}am` : word));
    const isLater = isOpen(word) && (word.startsWith("12") || (morning <= last && morning + HALF_A_DAY > last));
    last = morning + (isLater ? HALF_A_DAY : 0);
    return isOpen(word) ? `${word}${isLater ? "pm" : "am"}` : word;
  });
}

function inPartOfDay(word: string, partOfDay = ""): Time {
  const time = timeOf(word);
  const [from = 0, until = 24] = HOURS_OF_PART[partOfDay] ?? [];
  const hour = isOpen(word) && from >= 12 ? (time.hour % 12) + 12 : time.hour;
  if (hour < from || hour >= until) throw new Unclear(`has "${word}", which is not in the ${partOfDay}`);
  return { ...time, hour };
}

function listedTimes(words: string[], partOfDay: string | undefined): Time[] {
  const times = words.map((word) => inPartOfDay(word, partOfDay));
  const minutes = times.map(minutesOf);
  const isNight = partOfDay === "night";
  const suggestsHalves = isNight || words.some((word) => /[ap]m$/.test(word));
  // In "8:30 and 5:30" the order says afternoon, but "17:00 and 9:00" is on the 24-hour clock.
  const goesBack = (index: number): boolean =>
    words.slice(0, index).some((word, at) => timeOf(word).hour <= 12 && Number(minutes[at]) > Number(minutes[index]));
  const lacksHalf = (word: string): boolean => (isNight || !partOfDay) && (suggestsHalves || !word.includes(":"));
  const open = words.find((word, index) => isOpen(word) && (lacksHalf(word) || goesBack(index)));
  if (open === undefined) return times;
  const better = isNight && /^([7-9]|1[01])/.test(open) ? [`${open}pm`] : withHalves(words);
  throw new Unclear(`has "${open}", which could be ${open}am or ${open}pm`, `at ${list(better)}`);
}

function atTimes({ times = [], partOfDay }: Clauses, everyDay: boolean): string {
  if (!everyDay && times.includes("midnight")) {
    throw new Unclear("has midnight, which could begin that day or end it. Write 00:00 or 23:59", "at 00:00");
  }
  const all = listedTimes(times, partOfDay);
  if (partOfDay === "night" && all.some(({ hour }) => hour > 6 && hour < 17)) {
    throw new Unclear("has a time that is not in the night");
  }
  if (!everyDay && partOfDay === "night" && all.some(({ hour }) => hour < 12)) {
    throw new Unclear("has a night's small hours, which could be on that day or the next. Name the day of the time");
  }
  const [minutes, hours] = [new Set(all.map(({ minute }) => minute)), new Set(all.map(({ hour }) => hour))];
  if (minutes.size * hours.size !== new Set(all.map(minutesOf)).size) {
    throw new Unclear(
      "has times with different minutes, which one schedule cannot hold. Make a task for each",
      `at ${list([...hours].map((hour) => clockOf(hour * 60 + (all[0]?.minute ?? 0))))}`,
    );
  }
  return `${fieldOf([...minutes])} ${fieldOf([...hours])}`;
}

function windowOf([from, to]: [string, string], everyDay: boolean): [Time, Time] {
  const [start, end] = [timeOf(from), timeOf(to)];
  const onOneClock = from.includes(":") && to.includes(":") && !/[ap]m/.test(from + to);
  // "9 to 17" and "9 to 5pm" have one reading, and "9 to 5" and "1 to 5pm" have two.
  const startIsClear =
    !isOpen(from) ||
    /^(1[3-9]|2\d)(:\d\d)?$/.test(to) ||
    (!isOpen(to) && start.hour <= end.hour && (start.hour % 12) + 12 > end.hour);
  // So do "9:00 to 5:00" and "13:00 to 5:00", but "22:00 to 6:00" has one.
  const mayEndLater = isOpen(to) && start.hour > end.hour && (isOpen(from) || start.hour <= (end.hour % 12) + 12);
  if (onOneClock ? mayEndLater : !startIsClear || isOpen(to)) {
    throw new Unclear(`has "${from} to ${to}", which has two readings`, `from ${withHalves([from, to]).join(" to ")}`);
  }
  if (minutesOf(end) <= minutesOf(start) && (!everyDay || start.hour === end.hour)) {
    throw new Unclear(
      "has hours that pass midnight, into a day that it may not mean",
      `from ${clockOf(minutesOf(start))} to 23:59`,
    );
  }
  return [start, end];
}

function inWindow(clauses: Clauses, every: number, [start, end]: [Time, Time]): string {
  const hours = Array.from({ length: ((end.hour - start.hour + 24) % 24) + 1 }, (_, step) => (start.hour + step) % 24);
  if (every < 60) {
    if (start.minute === 0 && end.minute === 60 - every) return `${every === 1 ? "*" : `*/${every}`} ${fieldOf(hours)}`;
    const lastHour = end.minute === 0 ? (hours.at(-2) ?? end.hour) : end.hour;
    const better = `from ${clockOf(start.hour * 60)} to ${clockOf(lastHour * 60 + 60 - every)}`;
    throw new Unclear("must cover whole hours, so name its last time", better);
  }
  const [minute] = clauses.minutes ?? [];
  if (minute !== undefined) {
    const better = `from ${clockOf(start.hour * 60 + minute)} to ${clockOf(minutesOf(end))}`;
    throw new Unclear("names both minutes and hours. Put the minutes in the hours", better);
  }
  const within = end.minute < start.minute ? hours.slice(0, -1) : hours;
  return `${start.minute} ${fieldOf(within.filter((_, step) => step % (every / 60) === 0))}`;
}

/** The fields before the day of the month, or a whole `@every` for an interval that no clock repeats. */
export function timeFields(clauses: Clauses, everyDay: boolean): string {
  const { interval, minutes, window, times, partOfDay } = clauses;
  if (!interval) {
    if (!times || window || minutes) throw new Unclear("needs a time of day, or an interval");
    return atTimes(clauses, everyDay);
  }
  if (times || partOfDay) throw new Unclear("has both an interval and a time of day");
  const seconds = interval.count * ({ s: 1, m: 60 }[interval.unit] ?? 3600);
  const every = seconds / 60;
  const isEven =
    seconds < 60
      ? 60 % seconds === 0
      : Number.isInteger(every) &&
        (60 % every === 0 || (every % 60 === 0 && every < 1440 && (window !== undefined || 1440 % every === 0)));
  if (!isEven || (seconds < 60 && window) || (every < 60 && minutes)) {
    if (Object.keys(clauses).length > 1) throw new Unclear("has an interval that does not go with its other words");
    return `@every ${interval.count}${interval.unit}`;
  }
  const step = (count: number): string => (count === 1 ? "*" : `*/${count}`);
  if (window) return inWindow(clauses, every, windowOf(window, everyDay));
  if (seconds < 60) return `${step(seconds)} * *`;
  return every < 60 ? `${step(every)} *` : `${fieldOf(minutes ?? [0])} ${step(every / 60)}`;
}
