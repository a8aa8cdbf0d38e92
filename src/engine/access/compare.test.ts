import fc from "fast-check";
import { expect, test } from "vitest";
import { grantsBeyond } from "./compare.ts";
import { accessTo } from "./gate.ts";
import { OWN_TOOLS } from "./tool-names.ts";

const profile = ({ shell = {}, ...fields }) => ({
  name: "p",
  allow: [],
  ask: [],
  workspace: null,
  hosts: [],
  ...fields,
  shell: { sandbox: "bubblewrap", network: false, env: [], ...shell },
});

test.each([
  [{ allow: ["*"] }, "shell", "allow"],
  [{ allow: ["*"] }, "github_get_issue", "refuse"],
  [{ ask: ["*"] }, "github_get_issue", "refuse"],
  [{ allow: ["*_get_*", "git*"] }, "github_get_issue", "refuse"],
  [{ allow: ["github_get_*"] }, "github_get_issue", "allow"],
  [{ allow: ["github_get_*"] }, "github_add_comment", "refuse"],
  [{ allow: ["github_*"], ask: ["*_add_*"] }, "github_add_comment", "ask"],
  [{ allow: ["shell"], ask: ["shell"] }, "shell", "ask"],
  [{ allow: ["a_.", "a_b*b"] }, "a_b", "refuse"],
])("%j gives %s: %s", (lists, tool, access) => expect(accessTo(profile(lists), tool)).toBe(access));

const all = { allow: ["*"] };
test.each([
  [{ allow: ["gh_*"] }, { allow: ["gh_get_*"], ask: ["gh_add"] }, []],
  [{ allow: ["gh_*"], ask: ["gh_add_*"] }, { allow: ["gh_get_*"] }, []],
  [{ allow: ["gh_*"], ask: ["*_secret"] }, { allow: ["gh_get_*"] }, ["gh_get_* without asking"]],
  [{ allow: ["gh_*"] }, { allow: ["gh_*"], workspace: "/srv" }, []],
  [
    { allow: ["agent_*"] },
    { allow: ["agent_coder"], workspace: "/srv", shell: { sandbox: "none" } },
    ["the workspace /srv", "commands outside the sandbox"],
  ],
  [all, { allow: ["gh_get"] }, ["gh_get"]],
  [{ ask: ["shell"] }, { allow: ["shell"] }, ["shell without asking"]],
  [{}, { ask: ["shell"] }, ["shell"]],
  [all, { ...all, workspace: "temporary" }, []],
  [{ ...all, workspace: "temporary" }, all, ["the user's workspace"]],
  [{ ...all, workspace: "/srv" }, { ...all, workspace: "/srv/app" }, ["the workspace /srv/app"]],
  [{ ...all, hosts: ["*"] }, { ...all, hosts: ["wiki.internal"] }, ["the host wiki.internal"]],
  [all, { ...all, shell: { network: true, env: ["A"] } }, ["the variable A", "the network for commands"]],
  [{ ...all, shell: { network: true } }, { ...all, shell: { sandbox: "none" } }, ["commands outside the sandbox"]],
  [all, { allow: ["get_task"], workspace: "/srv", hosts: ["*"], shell: { sandbox: "none" } }, []],
])("beyond %j, %j grants %j", (own, other, beyond) => {
  expect(grantsBeyond(profile(own), profile(other))).toEqual(beyond);
});

const word = (letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 3 });
const pattern = fc.oneof(
  word("ab**").map((rest) => `s_${rest}`),
  word("ab*").map((rest) => `*${rest}`),
  fc.constantFrom("shell", "fetch_url", "read_file", "*_file"),
);
const fields = {
  allow: fc.array(pattern, { maxLength: 3 }),
  ask: fc.array(pattern, { maxLength: 2 }),
  workspace: fc.constantFrom(null, "temporary", "/a", "/a/b"),
  hosts: fc.subarray(["*", "one", "two"]),
  shell: fc.record({
    sandbox: fc.constantFrom("bubblewrap", "none"),
    network: fc.boolean(),
    env: fc.subarray(["A", "B"]),
  }),
};
const profiles = fc.record(fields).map(profile);

const words = (length) =>
  length === 0 ? [""] : ["", ...[..."abc"].flatMap((c) => words(length - 1).map((w) => c + w))];
const TOOLS = [...OWN_TOOLS, ...words(4).map((rest) => `s_${rest}`)];

/** Everything that a profile lets a run do, spelled out one by one. */
function powersOf(of) {
  const has = (tool) => accessTo(of, tool) !== "refuse";
  const unconfined = of.shell.sandbox === "none";
  return [
    ...TOOLS.filter(has),
    ...TOOLS.filter((tool) => accessTo(of, tool) === "allow").map((tool) => `freely ${tool}`),
    ...(TOOLS.some((tool) => /file|shell/.test(tool) && has(tool)) && of.workspace !== "temporary"
      ? [`in ${of.workspace}`]
      : []),
    ...(has("fetch_url") ? of.hosts : []),
    ...(has("shell") ? [...of.shell.env, unconfined && "machine", (unconfined || of.shell.network) && "network"] : []),
  ].filter(Boolean);
}

test("no profile grants more than itself", () => {
  fc.assert(
    fc.property(profiles, (own) => grantsBeyond(own, own).length === 0),
    { seed: 1, numRuns: 500 },
  );
});

test("a profile that is said to grant nothing more has no power that the other lacks", () => {
  // Two profiles that are drawn apart are rarely comparable, so the second is the first with some fields changed.
  const pairs = fc
    .tuple(profiles, fc.record(fields, { requiredKeys: [] }), fc.subarray(Object.keys(fields), { maxLength: 2 }))
    .map(([own, drawn, keys]) => [
      own,
      { ...own, ...Object.fromEntries(Object.entries(drawn).filter(([key]) => keys.includes(key))) },
    ]);
  fc.assert(
    fc.property(pairs, ([own, other]) => {
      fc.pre(JSON.stringify(own) !== JSON.stringify(other) && grantsBeyond(own, other).length === 0);
      const held = new Set(powersOf(own));
      expect(powersOf(other).filter((power) => !held.has(power))).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
