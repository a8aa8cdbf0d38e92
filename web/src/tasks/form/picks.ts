/** The schedules that pickers can say. They are sent as words, and recognised again from the stored expression. */

export const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;

const INTERVALS: Record<string, string> = {
  "5 minutes": "*/5 * * * *",
  "15 minutes": "*/15 * * * *",
  "30 minutes": "*/30 * * * *",
  hour: "0 * * * *",
  "6 hours": "0 */6 * * *",
};

export const PERIODS: string[] = [...Object.keys(INTERVALS), "day", "week", "month"];

const ordinal = (day: number): string =>
  `${day}${(Math.floor(day / 10) !== 1 && ["th", "st", "nd", "rd"][day % 10]) || "th"}`;
export const DAYS: string[] = [...Array.from({ length: 31 }, (_, index) => ordinal(index + 1)), "last day"];

export interface Picks {
  period: string;
  weekdays: string[];
  day: string;
  /** As 08:30. */
  time: string;
}

export const USUAL_PICKS: Picks = { period: "day", weekdays: WEEKDAYS.slice(0, 5), day: "1st", time: "09:00" };

export function hasTime({ period }: Picks): boolean {
  return !(period in INTERVALS);
}

/** Blank while a pick is missing. */
export function wordsOf(picks: Picks): string {
  const { period, day, time } = picks;
  if (!hasTime(picks)) return `every ${period}`;
  const weekdays = WEEKDAYS.filter((name) => picks.weekdays.includes(name)).join(", ");
  if (!time || (period === "week" && !weekdays)) return "";
  if (period === "month") return `on the ${day} of the month at ${time}`;
  return `every ${period === "week" ? weekdays : "day"} at ${time}`;
}

export function picksOf(cron: string): Picks | undefined {
  const period = PERIODS.find((one) => INTERVALS[one] === cron);
  if (period) return { ...USUAL_PICKS, period };
  const [, minute, hour, day, weekdays = ""] = /^(\d\d?) (\d\d?) (\*|L|\d\d?) \* (\*|[0-7,-]+)$/.exec(cron) ?? [];
  if (!minute || !hour || (day !== "*" && weekdays !== "*")) return undefined;
  const daily = { ...USUAL_PICKS, time: `${hour.padStart(2, "0")}:${minute.padStart(2, "0")}` };
  if (day !== "*") return { ...daily, period: "month", day: DAYS.at(day === "L" ? -1 : Number(day) - 1) ?? "" };
  if (weekdays === "*") return daily;
  const ranges = weekdays.split(",").map((range) => range.split("-").map(Number));
  const isIn = (number: number): boolean =>
    ranges.some(([first = 0, last = first]) => first <= number && number <= (last < first ? 7 : last));
  const ticked = WEEKDAYS.filter((name, index) => isIn(index + 1) || (name === "sun" && isIn(0)));
  return { ...daily, period: "week", weekdays: ticked };
}
