/** The second, minute and hour fields of a schedule in words. */
import { type Clauses, Unclear } from "./clauses.ts";

interface Time {
  hour: number;
  minute: number;
}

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

function listedTimes(words: string[], partOfDay: string | undefined): Time[] {
  const mixed = words.some((word) => /[ap]m$/.test(word));
  return words.map((word) => {
    const time = timeOf(word);
    if (partOfDay && partOfDay !== "night") {
      const hour = isOpen(word) && partOfDay !== "morning" ? (time.hour % 12) + 12 : time.hour;
      const fits = partOfDay === "morning" ? hour < 12 : hour >= (partOfDay === "evening" ? 16 : 12);
      if (!fits) throw new Unclear(`has "${word}", which is not in the ${partOfDay}`);
      return { ...time, hour };
    }
    if (isOpen(word) && (mixed || partOfDay || !word.includes(":"))) {
      throw new Unclear(`has "${word}", which could be ${word}am or ${word}pm`, `every day at ${word}am`);
    }
    return time;
  });
}

function atTimes({ times = [], partOfDay }: Clauses, everyDay: boolean): string {
  if (!everyDay && times.includes("midnight")) {
    throw new Unclear(
      "has midnight, which could begin that day or end it. Write 00:00 or 23:59",
      "every monday at 00:00",
    );
  }
  const all = listedTimes(times, partOfDay);
  const [minutes, hours] = [new Set(all.map(({ minute }) => minute)), new Set(all.map(({ hour }) => hour))];
  if (minutes.size * hours.size !== new Set(all.map(({ hour, minute }) => hour * 60 + minute)).size) {
    throw new Unclear(
      "has times with different minutes, which one schedule cannot hold. Make a task for each",
      "every day at 9:00 and 17:00",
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
  const isClear = onOneClock ? start.hour <= end.hour || !isOpen(from) || !isOpen(to) : startIsClear && !isOpen(to);
  if (!isClear) throw new Unclear(`has "${from} to ${to}", which has two readings`, "every hour from 9 to 17");
  if (end.hour * 60 + end.minute <= start.hour * 60 + start.minute && (!everyDay || start.hour === end.hour)) {
    throw new Unclear(
      "has hours that pass midnight, into a day that it may not mean",
      "every hour from 9 to 17 on weekdays",
    );
  }
  return [start, end];
}

function inWindow(clauses: Clauses, every: number, [start, end]: [Time, Time]): string {
  const hours = Array.from({ length: ((end.hour - start.hour + 24) % 24) + 1 }, (_, step) => (start.hour + step) % 24);
  if (every < 60) {
    if (start.minute === 0 && end.minute === 60 - every) return `${every === 1 ? "*" : `*/${every}`} ${fieldOf(hours)}`;
    const better = `every ${every} minutes from ${start.hour}:00 to ${hours.at(-2) ?? end.hour}:${60 - every}`;
    throw new Unclear("must cover whole hours, so name its last time", better);
  }
  if (clauses.minutes)
    throw new Unclear("names both minutes and hours. Put the minutes in the hours", "every hour from 9:30 to 16:30");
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
  if (times || partOfDay) throw new Unclear("has both an interval and a time of day", "every hour from 9 to 17");
  const seconds = interval.count * ({ s: 1, m: 60 }[interval.unit] ?? 3600);
  const every = seconds / 60;
  const isEven =
    seconds < 60
      ? 60 % seconds === 0
      : Number.isInteger(every) &&
        (60 % every === 0 || (every % 60 === 0 && every < 1440 && (window !== undefined || 1440 % every === 0)));
  if (!isEven || (seconds < 60 && window) || (every < 60 && minutes)) {
    const alone = `@every ${interval.count}${interval.unit}`;
    if (Object.keys(clauses).length > 1)
      throw new Unclear("has an interval that does not go with its other words", alone);
    return alone;
  }
  const step = (count: number): string => (count === 1 ? "*" : `*/${count}`);
  if (window) return inWindow(clauses, every, windowOf(window, everyDay));
  if (seconds < 60) return `${step(seconds)} * *`;
  return every < 60 ? `${step(every)} *` : `${fieldOf(minutes ?? [0])} ${step(every / 60)}`;
}
