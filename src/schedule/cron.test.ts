import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { DAY, MINUTE } from "../base/clock.ts";
import { assertMinInterval, parseCron } from "./cron.ts";

const read = (name) => readFileSync(new URL(`../../test/data/cron/${name}`, import.meta.url), "utf8");
const cases = read("cases.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const refusal = (cause) =>
  expect.objectContaining({ code: "invalid", field: "cron", message: expect.stringMatching(cause) });
const NOW = Date.parse("2027-01-01T20:00Z");

describe("next", () => {
  it.each(cases)("$kind: $cron in $timezone after $after", ({ cron, timezone, after, next }) => {
    const times = [after, ...next].map(Date.parse);
    expect(times.slice(0, -1).map((time) => parseCron(cron).next(time, timezone, 0))).toEqual(times.slice(1));
    expect(parseCron(cron).count(times[0], times.at(-1), timezone, 0)).toBe(next.length);
  });

  it.each([
    ["*/90 * * * *", "0 * * * *", /minute field.*@every 90m/],
    ["0 0 5,6-9/36 * * *", "0 5,6 * * *", /hour field, "6-9\/36"/],
    [`0 0 */${"9".repeat(400)} * *`, "0 0 1 * *", /day-of-month/],
  ])("reads a step longer than its field as Debian does, and warns (%#)", (text, same, warning) => {
    expect(parseCron(text).next(NOW, "UTC", NOW)).toBe(parseCron(same).next(NOW, "UTC", NOW));
    expect(parseCron(text).warnings).toEqual([expect.stringMatching(warning)]);
    expect(parseCron(same).warnings).toEqual([]);
  });

  it("counts @every from its anchor", () => {
    const cron = parseCron("@every 1h30m");
    expect(cron.next(NOW + 7, "UTC", NOW + 7)).toBe(NOW + 7 + 90 * MINUTE);
    expect(cron.next(NOW + 100 * MINUTE, "Europe/Berlin", NOW)).toBe(NOW + 180 * MINUTE);
  });

  it("finds a date that is 40 years away", () => {
    expect(parseCron("0 0 */28 2 1#5").next(Date.UTC(2072, 2), "Europe/Berlin", 0)).toBe(Date.UTC(2112, 1, 28, 23));
  });

  it("refuses a schedule that lies wholly in the zone's gaps", () => {
    expect(() => assertMinInterval(parseCron("* 2 * 3 0#2"), "America/New_York", NOW, 1)).toThrow(
      refusal(/never fires in America\/New_York/),
    );
  });
});

describe("parseCron", () => {
  const causes = {
    "never-fires": /never fires/,
    "field-count": /empty|has \d field|year|command|time zone/,
    "out-of-range": /is outside|from 1 to 5/,
    syntax: /^In the \S+ field/,
    "not-cron": /no next time|macro|stands alone|could be 9am or 9pm|run_at|on which days|Jenkins/,
  };
  it.each(JSON.parse(read("invalid.json")))("refuses $cron: $reason", ({ cron, category }) => {
    expect(() => parseCron(cron)).toThrow(refusal(causes[category]));
  });

  it.each([
    ["0 9 15W * *", /nearest weekday/],
    ["? 9 * * *", /whole day-of-month/],
    ["0 9, 17 * * *", /space beside a comma/],
    ["@dayly", /Did you mean @daily/],
    ["@every", /needs an interval/],
    ["@every 5", /needs an interval/],
    ["@every -5m", /needs an interval/],
    ["@every 0s", /1 or more/],
    ["@every 1.5s", /whole number/],
    ["@every 9999w", /longer than/],
    [`${"1,".repeat(600)}1 * * * *`, /longer than 1000/],
  ])("refuses %j", (text, cause) => expect(() => parseCron(text)).toThrow(refusal(cause)));

  it("tidies the text", () => {
    expect(parseCron("\uFEFF 0\t9  * * mon\r\n").text).toBe("0 9 * * mon");
    expect(parseCron("@DAILY").text).toBe("@daily");
  });

  it.each([
    ["0 9 * * 1-5", "At 09:00, on Monday through Friday"],
    ["0 9 ? * fri-sun", "At 09:00, on Friday through Sunday"],
    ["30 0 9,17 * * ?", "At 09:00:30 and 17:00:30, every day"],
    ["0 9 1 * monday", "At 09:00, on day 1 of the month and also on Monday"],
    ["0 9 */15 * 6,0", "At 09:00, on days 1, 16 and 31 of the month, but only if it is Saturday or Sunday"],
    ["0 9 1-31 * 1", "At 09:00, every day"],
    ["0 9 L 2 *", "At 09:00, on the last day of the month, in February"],
    ["0 9 * * 1#1,friL", "At 09:00, on the first Monday and the last Friday of the month"],
    ["* * * * * *", "Every second"],
    ["*/15 9-17 * * *", "Every 15 minutes from 09:00 through 17:45"],
    ["*/45 * * * *", "At minutes 0 and 45, every hour"],
    ["5/20 * * * *", "At minutes 5, 25 and 45, every hour"],
    ["*/30 0-4,23 * * *", "Every 30 minutes, during hours 0 through 4 and 23"],
    ["@hourly", "Every hour, on the hour"],
    ["@every 90m", "Every 1 hour and 30 minutes"],
  ])("describes %j", (text, description) => expect(parseCron(text).description).toBe(description));
});

it.each([
  ["* * * * *", 60],
  ["*/7 * * * * *", 4],
  ["0,50 0 9 * * *", 50],
  ["*/45 * * * *", 900],
  ["0,59 9,10 1 1 *", 60],
  ["0,59 0,23 * * *", 60],
  ["0,59 0,23 * * 1", 59 * 60],
  ["0 1,23 1,31 1,12 *", 7200],
  ["0 9 * * *", DAY / 1000],
  ["0 9 1 * *", (28 * DAY) / 1000],
  ["@every 45s", 45],
])("%j meets a minimum of %i seconds and no more", (text, seconds) => {
  const check = (minimum) => () => assertMinInterval(parseCron(text), "Europe/Berlin", NOW, minimum);
  expect(check(seconds)).not.toThrow();
  expect(check(seconds + 1)).toThrow(refusal(/tasks\.min_interval_seconds/));
});
