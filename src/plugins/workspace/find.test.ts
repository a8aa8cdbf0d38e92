import fc from "fast-check";
import { expect, test } from "vitest";
import { firstTwo } from "./find.ts";

test("it finds what indexOf finds", () => {
  const text = (minLength, maxLength) => fc.string({ unit: fc.constantFrom("a", "b"), minLength, maxLength });
  const property = fc.property(text(0, 30), text(1, 5), (whole, wanted) => {
    const first = whole.indexOf(wanted);
    const places = [first, whole.indexOf(wanted, first + 1)].filter((at) => at >= 0);
    expect(firstTwo(whole, wanted)).toEqual(places);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("a long text is found in a file that repeats itself", () => {
  const wanted = `ab${"a".repeat(50_000)}`;
  expect(firstTwo("a".repeat(4_000_000) + wanted, wanted)).toEqual([4_000_000]);
});
