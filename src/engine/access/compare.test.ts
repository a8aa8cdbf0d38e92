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
  repos: [],
  ...fields,
  shell: { sandbox: "bubblewrap", network: false, env: [], folders: [], ...shell },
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
const proxied = (...hosts) => ({ allow: ["shell"], hosts, shell: { network: "hosts" } });
const higher = "a higher shell.memory_mb";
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
  [all, { ...all, shell: { network: "hosts" } }, ["the network for commands"]],
  [proxied("a"), { ...proxied("a"), shell: { network: true } }, ["the network for commands"]],
  [proxied("a"), proxied("a", "b"), ["the host b"]],
  [{ allow: ["shell"], shell: { network: true } }, proxied("b"), []],
  [proxied("a"), { allow: ["shell"], hosts: ["b"] }, []],
  [{ ...proxied("a"), allow: ["agent_*"] }, { allow: ["agent_coder"] }, ["the network for external agents"]],
  [{ ...all, shell: { folders: ["/opt"] } }, { ...all, shell: { folders: ["/opt/a"] } }, ["the folder /opt/a"]],
  [{ ...all, shell: { memory_mb: 100, tmp_mb: 9 } }, { ...all, shell: { memory_mb: 101, tmp_mb: 8 } }, [higher]],
  [{ ...all, shell: { memory_mb: 9000 } }, all, [higher]],
  [all, { ...all, shell: { memory_mb: 9000 } }, []],
  [{ ...all, repos: ["*"] }, { ...all, shell: { memory_mb: 9000, processes: 1024 } }, [higher]],
  [{ ...all, shell: { sandbox: "none", memory_mb: 100 } }, { ...all, shell: { folders: ["/opt"] } }, []],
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
    network: fc.constantFrom(false, "hosts", true),
    folders: fc.subarray(["/f", "/g"]),
    tmp_mb: fc.constantFrom(undefined, 1, 2),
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
  const { network, folders, tmp_mb = 3 } = of.shell;
  const hosts = unconfined || network === true ? ["*", "one", "two", "all"] : network ? of.hosts : [];
  const reached = hosts.map((host) => `commands reach ${host}`);
  const read = unconfined ? ["/f", "/g"] : folders;
  const room = [1, 2, 3].filter((size) => unconfined || size <= tmp_mb);
  return [
    ...TOOLS.filter(has),
    ...TOOLS.filter((tool) => accessTo(of, tool) === "allow").map((tool) => `freely ${tool}`),
    ...(TOOLS.some((tool) => /file|shell/.test(tool) && has(tool)) && of.workspace !== "temporary"
      ? [`in ${of.workspace}`]
      : []),
    ...(has("fetch_url") ? of.hosts : []),
    ...(has("shell") ? [...of.shell.env, unconfined && "machine", ...reached, ...read, ...room] : []),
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
