// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the references of a config
import { copyFileSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createFromFile } from "../../src/cli/commands/task-files.ts";
import { ownFiles } from "../../src/engine/access/own-files.ts";
import { viewSettings } from "../../src/engine/lifecycle/view.ts";
import { filledCommand } from "../../src/engine/tasks/declared-text.ts";
import { writeTaskFile } from "../../src/engine/tasks/export.ts";
import { fields } from "../../src/engine/tasks/fields.ts";
import { readTaskFile } from "../../src/engine/tasks/task-file.ts";
import { builtInPlugins } from "../../src/plugins/built-in.ts";
import { checkEngine } from "../../src/rouse.ts";
import { checkConfig } from "../../src/sections.ts";
import { pathOf } from "../manual/pages.ts";
import { scratchFolder, startEngine } from "../support/engine.ts";

const CLEAN = "---\ncron: 30 8 * * mon-fri\ntitle: Café\n---\nLook around.\n\n---\nThen report.\n";
const withFields = (text) => `---\ncron: "@daily"\n${text}\n---\nLook.\n`;
const rowsOf = (rouse) => rouse.db.selectFrom("tasks").selectAll().orderBy("seq").execute();

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

const load = (folder, { tasks, ...more } = {}) =>
  checkConfig({ tasks: { folder, ...tasks }, ...more }, { env: {}, plugins: builtInPlugins });
const check = async (...given) => checkEngine({ config: load(...given), home: scratchFolder(), logLevel: "silent" });

test("files become tasks, follow their edits, and outlast a folder that is missing", async () => {
  const command = "echo ${HOME} $${x} ${file:/absent}";
  const folder = folderOf({
    "Plain.MD": `---\ncron: "@daily"\nprecheck: |\n  ${command}\naccess_profile: sh\n---\n\${X}`,
  });
  copyFileSync(pathOf("examples/morning-report.md"), join(folder, "morning-report.md"));
  const config = { tasks: { folder }, access_profiles: { sh: { allow: ["shell"] } } };
  const rouse = await startEngine({ config, env: { X: "filled", HOME: "/filled" } });
  const before = await rowsOf(rouse);
  expect(before).toMatchObject([
    { declared_name: "plain", prompt: "${X}", precheck: command },
    { declared_name: "morning-report", timezone: "Europe/Berlin", token_budget: 100_000 },
  ]);
  expect(filledCommand(rouse.engine.core.config, "plain", "precheck", command)).toBe(command);

  renameSync(folder, `${folder}-away`);
  const refusal = await rouse.restart().catch((error) => error.message);
  renameSync(`${folder}-away`, folder);
  expect(refusal).toBe(`tasks.folder is ${folder}, but it does not exist.`);
  await rouse.start();
  expect(await rowsOf(rouse)).toEqual(before);

  writeFileSync(join(folder, "Plain.MD"), CLEAN);
  rmSync(join(folder, "morning-report.md"));
  await rouse.restart();
  expect(await rowsOf(rouse)).toMatchObject([
    { id: before[0].id, title: "Café", precheck: null, status: "active" },
    { status: "cancelled" },
  ]);
});

test("a file reads the same however it was saved, and what editors leave beside it is skipped", () => {
  const utf16 = Buffer.from(`\ufeff${CLEAN.replaceAll("\n", "\r\n")}`, "utf16le");
  const saved = [`\ufeff${CLEAN}`, CLEAN.replaceAll("\n", "\r"), utf16, Buffer.from(utf16).swap16()];
  saved.push(`\n${CLEAN.replace("---", "--- ").replace("é\n---", "é \n---\t\n")}\n\n`, CLEAN.trim());
  const litter = ["a.md~", ".a.md.swp", "#a.md#", "~$a.md", "._a.md", "a.md.orig", "b.md.txt"];
  const folder = folderOf(
    Object.fromEntries([...saved.map((text, at) => [`t${at}.md`, text]), ...litter.map((name) => [name, "\0"])]),
  );
  symlinkSync("ops@host.1", join(folder, ".#a.md"));
  mkdirSync(join(folder, "..2027_01_01"));
  writeFileSync(join(folder, "..2027_01_01", "u.md"), CLEAN);
  symlinkSync("..2027_01_01", join(folder, "..data"));
  symlinkSync("..data/u.md", join(folder, "u.md"));
  const { tasks, warnings } = load(folder);
  const same = { cron: "30 8 * * mon-fri", title: "Café", prompt: "Look around.\n\n---\nThen report." };
  expect(tasks.declared).toEqual([...saved.map((_, at) => `t${at}`), "u"].map((name) => ({ ...same, name })));
  expect(warnings).toEqual([expect.stringContaining("b.md.txt: This is not read")]);
  for (const title of ["8:30", "no", "2027-01-01", "007", "1e3", "true"])
    expect(readTaskFile(Buffer.from(withFields(`title: ${title}`)), "a.md").fields.title).toBe(title);
});

test.each([
  ["", /a\.md:1: A task file starts with/],
  ["---\ncron: x\nLook.", /a\.md:1: The fields that start here never end/],
  ['---\ncron: "@daily"\n---\n\n', /a\.md:3: The prompt is missing/],
  ["---\r\n\r\ncron: */5 * * * *\r\n---\r\nLook.", /a\.md:3: .*in quotes/],
  [Buffer.from(CLEAN, "latin1"), /a\.md:3: This is not UTF-8/],
  [withFields("prompt: Look."), /a\.md:3: The prompt goes below/],
  [withFields("name: b"), /a\.md:3: name is "b"/],
  [withFields("time_zone: UTC"), /a\.md:3: Unknown name time_zone\. Did you mean timezone/],
  [withFields("retries: many"), /a\.md:3: retries must be a whole number/],
  ["---\non: task.run_failed\nwhen:\n  - tokens.total > 1\n  - nothing == 1\n---\nLook.", /a\.md:5: when/],
  [`---\ncron: "@daily"\n---\n\n${"x".repeat(100_001)}`, /a\.md:5: prompt/],
])("mistake %# names its file and line", async (text, message) => {
  await expect(check(folderOf({ "a.md": text }))).rejects.toThrow(message);
});

test("a name that is taken or unusable, and a file that cannot be read, are refused", async () => {
  const folder = folderOf({ "a.md": CLEAN });
  const declared = [{ name: "A", cron: "@daily", prompt: "Look." }];
  await expect(check(folder, { tasks: { declared } })).rejects.toThrow(/a\.md:1: name: tasks.declared\[0] is named a/);
  writeFileSync(join(folder, "a - Copy.md"), CLEAN);
  symlinkSync("absent", join(folder, "b.md"));
  expect(() => load(folder)).toThrow(/Copy\.md:1: The file's name.*\n.*b\.md: Cannot read/);
});

test("the folder, and a file that it links to, are Rouse's own", () => {
  const [folder, elsewhere] = [folderOf({}), folderOf({ "a.md": CLEAN })];
  symlinkSync(join(elsewhere, "a.md"), join(folder, "a.md"));
  const using = (profile) => () => load(folder, { access_profiles: { open: { allow: ["shell"], ...profile } } });
  expect(using({ workspace: folder })).toThrow("Rouse's task folder");
  expect(using({ workspace: elsewhere })).toThrow("Rouse's task file");
  expect(ownFiles(load(folder))).toEqual(expect.arrayContaining([folder, join(elsewhere, "a.md")]));
});

test("any value of any field is read back as it was written", () => {
  let seed = 18;
  const pick = (items) => items[(seed = (seed * 48_271) % 2_147_483_647) % items.length];
  const PARTS = [
    "---",
    "\n---\n",
    "\n",
    "\t",
    "\r",
    ": ",
    ":\u00a0",
    " #",
    "${X}",
    "'",
    '"',
    "\\",
    "*",
    "[",
    "{",
    "|",
    "```",
  ];
  PARTS.push("no", "null", "~", "8:30", "007", "2027-01-01", "é😀", "\u001b", "\u2028", "\ufeff", "  ", "- ", "<<");
  const text = () =>
    Array.from({ length: pick([1, 1, 2, 6]) }, () => pick(PARTS))
      .join("")
      .trim() || "x";
  for (let round = 0; round < 150; round++) {
    const given = fields.map(({ name, unset }) => {
      if (name === "prompt") return [name, `  x${text().replaceAll("\r", "")}x`];
      return [name, Array.isArray(unset) ? [text(), text()] : unset?.constructor === Object ? { a: text() } : text()];
    });
    const task = Object.fromEntries(given);
    expect(readTaskFile(Buffer.from(writeTaskFile({ ...task, kind: "cron" })), "a.md").fields).toEqual(task);
  }
});

test("an exported task is the same task, in the folder and through --file", async () => {
  const TIMINGS = [
    { run_at: "in 2 days" },
    {
      cron: "*/5 * * * *",
      starts_at: "in 2 days",
      ends_at: "2099-01-31",
      max_runs: 3,
      jitter_seconds: 9,
      skip_on: ["off"],
    },
    { on: "task.run_failed", scope: "*x", when: ["tokens.total > 5"], bind: { why: "error" }, debounce_seconds: 5 },
  ];
  const OTHERS = {
    ...{ prompt: "  Say ${X}: {{why}}\n---\nno", title: "8:30", timezone: "Asia/Tokyo", mode: "queue", missed: "skip" },
    ...{ access_profile: "sh", notify: ["hook"], precheck: "echo ${A}\necho '#'", setup: "true", verify: "null" },
    ...{ model: "local/b", fallback_models: ["local/c"], timeout_seconds: 7, token_budget: 5000, retries: 2 },
    ...{ daily_cost_limit_usd: 0.5, expect_success_within_seconds: 900_000, question_timeout_seconds: 60 },
    ...{ repo: "hub/acme/shop", ref: "1.10", actors: "anyone" },
  };
  // A new field needs a value above.
  expect(Object.keys(Object.assign({}, OTHERS, ...TIMINGS)).sort()).toEqual(fields.map(({ name }) => name).sort());
  const folder = folderOf({});
  const config = {
    tasks: { folder },
    calendars: { off: { dates: ["2099-01-01"] } },
    access_profiles: { sh: { allow: ["shell"], repos: ["hub/acme/*"] } },
    forges: { hub: { kind: "gitea", url: "http://127.0.0.1:9", token: "dummy-forge-token" } },
    channels: { hook: { kind: "slack", url: "http://127.0.0.1:9/hook" } },
    prices: Object.fromEntries(["test", "b", "c"].map((name) => [`local/${name}`, { input: 1, output: 1 }])),
  };
  const rouse = await startEngine({ config });
  let seed = 5;
  const keeps = () => (seed = (seed * 48_271) % 2_147_483_647) % 2;
  for (let round = 10; round < 22; round++) {
    const some = Object.entries(OTHERS).filter(([key]) => round < 13 || /^(prompt|access|repo)/.test(key) || keeps());
    const given = { ...Object.fromEntries(some), ...TIMINGS[round % 3] };
    if (!given.on) given.prompt = given.prompt.replace("{{why}}", "");
    const file = join(folder, `t${round}.md`);
    writeFileSync(file, writeTaskFile(await rouse.call("create_task", given)));
    await createFromFile(rouse, file, {});
  }
  await rouse.restart();
  const all = (await rowsOf(rouse)).map(viewSettings);
  const originals = all.slice(0, 24).filter((_, at) => at % 2 === 0);
  expect(all.slice(0, 24).filter((_, at) => at % 2 === 1)).toEqual(originals);
  expect(all.slice(24)).toEqual(originals);

  const file = join(folderOf({ "Try.md": withFields("timezone: Mars") }), "Try.md");
  await expect(createFromFile(rouse, file, {})).rejects.toThrow(`${file}:3: `);
  const tried = await createFromFile(rouse, file, { timezone: "UTC", run_at: "in 1 hour" });
  expect(tried).toMatchObject({ title: "try", kind: "once", declared: false });
});
