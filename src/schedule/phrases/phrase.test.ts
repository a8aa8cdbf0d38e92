import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCron } from "../cron.ts";

test.for([
  ["*/15 * * * *", "every 15 minutes; Every 15 mins; each fifteen minutes; every 15m; every quarter hour"],
  ["0 * * * *", "hourly; every hour; every 60 minutes; every hour on the hour; once an hour"],
  ["30 */2 * * *", "every 2 hours at :30; every other hour at half past"],
  ["@every 90m", "every 90 minutes"],
  ["*/30 * * * * *", "every 30 seconds"],
  [
    "0 9 * * *",
    "every day at 9am; Daily at 9 A.M.; 9am every day; at 09:00, daily.; every morning at 9; everyday 9:00",
  ],
  ["0 0 * * *", "every day at midnight; daily at 12am"],
  ["30 19 * * *", "every evening at 7:30; nightly at 7:30pm"],
  [
    "30 8 * * 1-5",
    "weekdays at 8:30; every weekday at 8:30am; Mon-Fri 08:30; 8:30 on monday through friday; weekday mornings at 8:30",
  ],
  ["0 12 * * 0,6", "weekends at noon; every sat & sun at 12pm; on saturdays and sundays at 12 noon"],
  [
    "0 17 * * 1,3,5",
    "every mon, wed and fri at 17:00; mon,wed,fri at 5pm; weekly on Monday, Wednesday, and Friday at 17; mon/wed/fri 17:00",
  ],
  ["0 9 * * 0,1,5,6", "fri to mon at 9am"],
  [
    "0 9-17 * * 1-5",
    "every hour from 9 to 17 on weekdays; weekdays hourly between 9am and 5pm; every hour 9-17 mon-fri; hourly from 9 to 5pm on weekdays",
  ],
  ["0 0-2,22,23 * * *", "every hour from 10pm to 2am"],
  ["30 9,11,13,15 * * *", "every 2 hours from 9:30 to 17:00"],
  ["*/15 9-16 * * *", "every 15 minutes from 9:00 to 16:45"],
  [
    "0 10 * * 1#1",
    "first monday of the month at 10:00; on the 1st Monday of every month at 10am; monthly on the first monday at 10am",
  ],
  ["0 10 * * 2#2,2#4,5L", "the second and fourth tuesday and the last friday of each month at 10am"],
  ["0 18 L * *", "last day of the month at 18:00; 6pm on the last day of every month"],
  ["0 9 1,15 * *", "on the 1st and 15th at 9am; 1st and 15th of the month at 9:00; monthly on days 1 and 15 at 9am"],
  ["0 9 1 1 *", "every year on January 1st at 9am; on the 1st of jan at 9am"],
  ["0 9,17 * * *", "every day at 9:00 and 17:00; daily at 9am and at 5pm"],
])("%s is read from %s", ([cron, phrases]) => {
  for (const phrase of phrases.split("; ")) expect(parseCron(phrase).text, phrase).toBe(cron);
});

test.for([
  ["time of day", "every day; every monday; weekdays from 9 to 17"],
  ["which days", "at 9am; weekly at 9am; monthly at 9am; every year on the 1st at 9am; monthly on monday at 9am"],
  ["could be", "every day at 9; daily at 5:30 and 9pm; every night at 11:00"],
  ["could begin", "friday at midnight"],
  ["two readings", "every hour from 9 to 5; hourly from 1 to 5pm; hourly from 9:00 to 5:00"],
  ["pass midnight", "every hour from 22:00 to 02:00 on weekdays"],
  ["whole hours", "every 15 minutes from 9 to 17"],
  ["different minutes", "every day at 9:00 and 17:30"],
  ["does not go with", "every 45 minutes on weekdays"],
  ["two ways", "every friday on the 13th at 9am"],
  ["no time of day", "daily at 25:00; daily at 13pm"],
  ["belongs in timezone", "daily at 9am EST; daily at 9am Europe/Berlin"],
  [
    "not understood",
    "every other monday at 9am; every second tuesday at 9am; every 2 days at 9am; every 2nd day at 9am; daily at 17 15",
  ],
  [
    "not understood",
    "weekdays at 9am except friday; weekdays at 9am and weekends at 10am; biweekly; every day at 9.30; every second day",
  ],
])("a phrase is refused for %s, with a form that works", ([cause, phrases]) => {
  for (const phrase of phrases.split("; ")) {
    let message = "";
    try {
      message = `read as ${parseCron(phrase).text}`;
    } catch (error) {
      message = error.message;
    }
    expect(message, phrase).toContain(cause);
    expect(parseCron(/works: "(.*)"/.exec(message)[1]).description).not.toBe("");
  }
});

test("a description that is read at all is read as the schedule that it describes", () => {
  const some = (min, max, most = 3) =>
    fc.uniqueArray(fc.integer({ min, max }), { minLength: 1, maxLength: most }).map(String);
  const of = (...texts) => fc.constantFrom(...texts);
  const crons = fc.tuple(
    fc.oneof(some(0, 59, 2), of("0", "*", "*/15", "*/7", "10-20")),
    fc.oneof(some(0, 23), of("*", "*/2", "*/5", "9-17", "0-8", "1-12")),
    fc.oneof(of("*"), of("*"), some(1, 28), of("L", "1,L", "3-9", "*/2")),
    fc.oneof(of("*"), some(1, 12), of("3-9")),
    fc.oneof(of("*"), of("*"), some(0, 6, 5), of("1#1", "5L", "2#2,4#4", "1,3#2")),
  );
  let read = 0;
  const times = (cron) =>
    [0, 1, 2, 3].map((at) => [
      cron.next(1.8e12 + at * 7e9, "UTC", 0),
      cron.count(1.8e12, 1.8e12 + at * 2e10, "UTC", 0),
    ]);
  const property = fc.property(crons, (fields) => {
    let pair = [];
    try {
      const cron = parseCron(fields.join(" "));
      pair = [cron, parseCron(cron.description)];
    } catch {
      return;
    }
    read++;
    expect([pair[1].description, times(pair[1])]).toEqual([pair[0].description, times(pair[0])]);
  });
  fc.assert(property, { seed: 19, numRuns: 1000 });
  expect(read).toBeGreaterThan(300);
});
