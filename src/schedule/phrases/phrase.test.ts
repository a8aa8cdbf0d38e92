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
  ["0 9,17 * * *", "every day at 9:00 and 17:00; daily at 9am and at 5pm; daily at 17:00 and 9:00"],
  ["0 21 * * *", "every day at 9 in the evening; every 1 day @ 9pm; every day at 9 o'clock in the evening"],
  ["0 21 * * 1-5", "from monday to friday at 9pm; weekday nights at 9pm"],
  ["0 9 * * 1,5", "every monday and every friday at 9am; on mon and on fri at 9am"],
  ["0 12,15 * * *", "every afternoon at 12 and 3"],
  ["15,45 * * * *", "every hour at :15 and :45"],
  ["0 0-6,22,23 * * *", "every hour from 22:00 to 6:00"],
  ["0 9 1 * *", "every first day of the month at 9am; once a month on the 1st at 9am"],
])("%s is read from %s", ([cron, phrases]) => {
  for (const phrase of phrases.split("; ")) expect(parseCron(phrase).text, phrase).toBe(cron);
});

test.for([
  ["time of day", "every day; every monday; weekdays from 9 to 17"],
  ["which days", "at 9am; weekly at 9am; monthly at 9am; every year on the 1st at 9am; monthly on monday at 9am"],
  ["could be", "every day at 9; daily at 5:30 and 9pm; every night at 11:00"],
  ["could be", "weekdays at 8:30 and 5:30; daily at noon and 6:00; daily at 9 and 5 in the evening"],
  ["not in the", "every afternoon at 11; every night at 12pm; every morning at 12:30"],
  ["that day or the next", "friday night at 1am; every night at 1am on weekdays"],
  ["one of them or all", "sunday to sunday at 9am"],
  ["says once", "once a day at 9am and 5pm; once a week on mon and fri at 9am; once a day hourly"],
  ["could begin", "friday at midnight"],
  ["two readings", "every hour from 9 to 5; hourly from 1 to 5pm; hourly from 9:00 to 5:00; hourly from 09:00 to 5:00"],
  ["pass midnight", "every hour from 22:00 to 02:00 on weekdays"],
  ["whole hours", "every 15 minutes from 9 to 17"],
  ["different minutes", "every day at 9:00 and 17:30"],
  ["does not go with", "every 45 minutes on weekdays"],
  ["two ways", "every friday on the 13th at 9am"],
  ["no time of day", "daily at 25:00; daily at 13pm"],
  ["belongs in timezone", "daily at 9am EST; daily at 9am Europe/Berlin"],
  [
    "every few days",
    "every other monday at 9am; every second tuesday at 9am; every 2 days at 9am; every 2nd day at 9am",
  ],
  ["every few days", "biweekly; every second day; every second weekday; every second weekend; every second mon-fri"],
  ["every few days", "every third day of the month at 9am; every second day of the month at 9am"],
  [
    "not understood",
    "weekdays at 9am except friday; weekdays at 9am and weekends at 10am; every day at 9.30; daily at 17 15; every 0 minutes",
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
    expect(parseCron(/works is "(.*)"/.exec(message)[1]).description).not.toBe("");
  }
});

test.for([
  ["every other monday", "every monday at 9am"],
  ["every other friday at 17:00", "every friday at 17:00"],
  ["evry mondy at 9am", "every monday at 9am"],
  ["every 15 minuts", "every 15 minutes"],
  ["every second hour", "every 2 hours"],
  ["every day at 9am except friday", "every day at 9am"],
  ["weekdays at 8:30 and 5:30", "weekdays at 8:30am and 5:30pm"],
  ["every night at 11", "every day at 11pm"],
  ["every hour from 9 to 5 on weekends", "every hour from 9am to 5pm on weekends"],
  ["every 15 minutes from 9am to 5pm on weekdays", "every 15 minutes from 09:00 to 16:45 on weekdays"],
  ["last weekday of the month at 5pm", "last day of the month at 5pm"],
  ["business days at 7am", "weekdays at 7am"],
  ["monthly", "on the 1st at 9am"],
  ["quarterly", "on the 1st in jan, apr, jul and oct at 9am"],
])('the refusal of "%s" keeps its days and times in "%s"', ([phrase, near]) => {
  expect(() => parseCron(phrase)).toThrow(`The nearest form that works is "${near}".`);
});

test("a refusal names only the words at fault, and a zone only where there is one", () => {
  expect(() => parseCron("banana")).toThrow('"banana" is not understood. The nearest');
  expect(() => parseCron("daily at 9am at last")).toThrow('has "at last", which is not understood there. The nearest');
});

test("any run of a schedule's words is read, or refused with a form that works", () => {
  const words =
    "every,other,second,day,monday,weekdays,at,9,5:30,9pm,noon,and,from,to,on,the,1st,last,of the month,in march,hour,15 minutes,night,once a day,except";
  const phrases = fc.array(fc.constantFrom(...words.split(",")), { maxLength: 7 });
  const holds = (rest) => {
    let message = 'works is "hourly"';
    try {
      parseCron(["every", ...rest].join(" "));
    } catch (error) {
      message = error.message;
    }
    expect(parseCron(/works is "(.*)"/.exec(message)[1]).description).not.toBe("");
  };
  fc.assert(fc.property(phrases, holds), { seed: 19, numRuns: 1000 });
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
