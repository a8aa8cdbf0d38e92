import fc from "fast-check";
import { expect, test } from "vitest";
import { withPortableNames } from "./properties.ts";

const text = { type: "string" };
const object = (properties) => ({ type: "object", properties });

test("any names become portable, stay apart, and come back", () => {
  const name = fc.oneof(fc.string({ unit: "binary" }), fc.stringMatching(/^a{0,70}[-_.$]?(_2)?$/));
  fc.assert(
    fc.property(fc.uniqueArray(name, { maxLength: 30 }), (names) => {
      const fields = Object.fromEntries(names.map((each, index) => [each, { ...text, index }]));
      const { parameters, restore } = withPortableNames(object(fields));
      const shown = Object.entries(parameters.properties);
      expect(shown.filter(([alias]) => !/^[A-Za-z_]\w{0,63}$/.test(alias))).toEqual([]);
      const input = Object.fromEntries(shown.map(([alias, { index }]) => [alias, index]));
      expect(restore(input)).toEqual(Object.fromEntries(names.map((each, index) => [each, index])));
    }),
  );
});

test("names come back inside alternatives, but not inside a free-form object", () => {
  const either = { anyOf: [object({ "a-b": text }), { type: "array", items: object({ "a.b": text }) }] };
  const { restore } = withPortableNames(object({ one: either, many: either, free: { type: "object" } }));
  expect(restore({ one: { a_b: 1 }, many: [{ a_b_2: 2 }, null], free: { a_b: 3 } })).toEqual({
    one: { "a-b": 1 },
    many: [{ "a.b": 2 }, null],
    free: { a_b: 3 },
  });
});

test("a call that already has the server's names passes as it is", () => {
  const { restore } = withPortableNames(object({ "dry-run": text, $page: object({ $top: text }) }));
  expect(restore({ "dry-run": "a", $page: { _top: "b" } })).toEqual({ "dry-run": "a", $page: { $top: "b" } });
});
