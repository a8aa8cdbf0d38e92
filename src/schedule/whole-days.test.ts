import { expect, test } from "vitest";
import { parseBound } from "./bound.ts";
import { parsePast } from "./past.ts";

// Friday, 21:00 in Berlin.
const [zone, now] = ["Europe/Berlin", Date.parse("2027-01-01T20:00Z")];

test.for([
  ["2027-03-01", "2027-02-28T23:00Z", "2027-03-01T22:59:59Z"],
  ["1 March 2027", "2027-02-28T23:00Z", "2027-03-01T22:59:59Z"],
  ["28.3.2027", "2027-03-27T23:00Z", "2027-03-28T21:59:59Z"],
  ["monday", "2027-01-03T23:00Z", "2027-01-04T22:59:59Z"],
  ["1 March 2027 9am", "2027-03-01T08:00Z", "2027-03-01T08:00Z"],
])("as a bound, %s is from %s to %s", async ([text, start, end]) => {
  expect(await parseBound(text, { field: "starts_at", zone, now })).toBe(Date.parse(start));
  expect(await parseBound(text, { field: "ends_at", zone, now })).toBe(Date.parse(end));
});

test("a part of a day is not taken for the whole, and a declared day needs its year", async () => {
  const reading = { field: "ends_at", zone, now };
  await expect(parseBound("tomorrow morning", reading)).rejects.toThrow("no time of day");
  await expect(parseBound("1 March", { ...reading, declared: true })).rejects.toThrow("would move");
});

test.for([
  ["today", "2026-12-31T23:00Z", "2027-01-01T22:59:59.999Z"],
  ["30 Dec 2026", "2026-12-29T23:00Z", "2026-12-30T22:59:59.999Z"],
  ["last monday", "2026-12-27T23:00Z", "2026-12-28T22:59:59.999Z"],
  ["2h", "2027-01-01T18:00Z", "2027-01-01T18:00Z"],
])("in a list, %s is from %s to %s", async ([text, start, end]) => {
  expect(await parsePast("since", text, zone, now)).toBe(Date.parse(start));
  expect(await parsePast("until", text, zone, now)).toBe(Date.parse(end));
});

test.for(["monday", "dec 30", "2026-12", "soon"])(
  "a list refuses %s, and advises times that have passed",
  async (text) => {
    await expect(parsePast("since", text, zone, now)).rejects.toThrow('"2h ago"');
  },
);
