import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { calendarChecks } from "../../src/doctor/checks/calendars.ts";
import { loadCalendar } from "../../src/engine/calendars/load.ts";
import { checkConfig } from "../../src/sections.ts";
import { TestClock } from "../support/clock.ts";
import { databases } from "../support/databases.ts";
import { scratchFolder, startEngine } from "../support/engine.ts";
import { act, HOUR, hourly } from "../tasks/support.ts";
import { apple, calendar, day, google, outlook } from "./samples.ts";

const never = new AbortController().signal;

async function startFeed(body) {
  const feed = { body, status: 200, url: "" };
  const server = createServer((_, response) => response.writeHead(feed.status).end(feed.body));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  feed.url = `http://127.0.0.1:${server.address().port}/private-0123456789abcdef/basic.ics`;
  return feed;
}

function fileWith(text) {
  const file = join(scratchFolder(), "days.ics");
  writeFileSync(file, text);
  return file;
}

const problems = (rouse) => rouse.db.selectFrom("problems").select("text").execute();

test("exports of Google, Outlook and Apple mark the right days in the task's zone", async () => {
  const calendars = {
    google: { ics: fileWith(google) },
    outlook: { ics: fileWith(outlook) },
    apple: { ics: fileWith(apple) },
  };
  const rouse = await startEngine({ config: { calendars } });
  await expect.poll(() => rouse.db.selectFrom("calendars").selectAll().execute(), { timeout: 25_000 }).toHaveLength(3);
  expect(await problems(rouse)).toEqual([]);
  const days = [];
  for (const months of ["3-5", "6-8", "9-11", "12"]) {
    const asked = { cron: `0 12 * ${months} *`, timezone: "Europe/Berlin", skip_on: Object.keys(calendars), count: 92 };
    const { next, skipped } = await rouse.call("preview_schedule", { ...asked, ends_at: "2027-12-31" });
    days.push(next.flatMap((time, at) => (skipped[at] ? time.slice(5, 10) : [])).join(" "));
  }
  expect(days).toEqual([
    "03-02 03-27 03-28 03-29 03-31 04-05 04-20 05-03 05-11",
    "06-01 06-02 06-09 06-11 06-20 07-05 07-19 08-01 08-02",
    "09-01 09-02 09-15 10-01 11-25",
    "12-24 12-25 12-26",
  ]);
});

for (const database of databases) {
  describe.skipIf(database.skip)(`a feed on ${database.kind}`, () => {
    test("its last good copy holds across a restart, and admins hear when it keeps failing", async () => {
      const feed = await startFeed(calendar(day("20270301")));
      const config = { calendars: { off: { ics: feed.url } } };
      const rouse = await startEngine({ database, config });
      const copy = () => rouse.db.selectFrom("calendars").selectAll().executeTakeFirst();
      await expect.poll(copy, { timeout: 20_000 }).toMatchObject({ failing_since: null });
      const task = await hourly(rouse, { skip_on: ["off"], cron: "0 9 * * *", expect_success_within_seconds: 86_400 });
      feed.status = 503;
      await rouse.restart();
      rouse.advance(HOUR);
      expect(await rouse.until(task, "skipped")).toMatchObject([{ skip_reason: "calendar" }]);
      expect(await problems(rouse)).toEqual([]);
      await rouse.output(await act(rouse, "run", task));
      await rouse.until(task, "skipped", "succeeded");
      await expect.poll(() => rouse.clock.timers).toContain(300_000);
      rouse.advance(6 * HOUR);
      await expect.poll(() => problems(rouse)).toEqual([{ text: expect.stringMatching(/503.*last good copy/) }]);
      Object.assign(feed, { status: 200, body: calendar(day("20270302")) });
      await rouse.reload(config);
      await expect.poll(() => problems(rouse), { timeout: 20_000 }).toEqual([]);
      const preview = await rouse.call("preview_schedule", { cron: "0 20 * * *", skip_on: ["off"], count: 2 });
      expect(preview.skipped).toEqual([false, true]);
    });
  });
}

test("a feed that never loaded is told at once, and neither that nor the doctor shows its address", async () => {
  const feed = await startFeed("<html>Please sign in</html>");
  const rouse = await startEngine({ config: { calendars: { off: { ics: feed.url } } } });
  await expect.poll(() => problems(rouse)).toEqual([{ text: expect.stringMatching(/not an iCalendar.*never loaded/) }]);
  feed.status = 404;
  const finding = await calendarChecks(rouse.engine.core)[0].run(never);
  expect(finding).toMatchObject({ ok: false, detail: "Its server answered with the status 404." });
  expect(rouse.engine.core.redact(`GET ${new URL(feed.url).pathname}`)).not.toContain("private");
});

test("a calendar that is cut short, too large or endless is refused with its cause", async () => {
  const clock = new TestClock();
  const load = (ics) => loadCalendar(ics, clock, never);
  expect((await load(fileWith(google.slice(0, -40)))).fault).toContain("cut short");
  expect((await load((await startFeed(Buffer.alloc(10_000_001))).url)).fault).toContain("larger than 10 MB");
  expect((await load(join(scratchFolder(), "gone.ics"))).fault).toContain("ENOENT");
  const endless = load(
    fileWith(calendar("BEGIN:VEVENT", "DTSTART:19700101T000000Z", "RRULE:FREQ=SECONDLY", "END:VEVENT")),
  );
  setTimeout(() => clock.advance(25_000), 100);
  expect((await endless).fault).toContain("more than 25 s");
});

test("a wrong date or address in the config is named", () => {
  const dates = ["2027-02-30", "2027-08-13..2027-08-02", "1.1.2027", " 2027-1-1 .. 2027-01-02 "];
  const check = () => checkConfig({ calendars: { off: { dates, ics: "ftp://x/a.ics" } } }, { env: {}, plugins: [] });
  expect(check).toThrow(/does not exist.*ends before it starts.*a date or a range.*must be a file/s);
});
