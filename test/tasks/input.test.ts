import { expect, test } from "vitest";
import { startEngine } from "../support/engine.ts";
import { act, callTools, hourly, refusal } from "./support.ts";

test("sloppy arguments are read as they were meant", async () => {
  const rouse = await startEngine();
  const sloppy = { run_at: "", on: null, when: [], timeout_seconds: "600", title: "123", mode: " Queue" };
  const task = await hourly(rouse, sloppy);
  expect(task).toMatchObject({ kind: "cron", timeout_seconds: 600, title: "123", mode: "queue" });
  const { changed } = await act(rouse, "update", task, { title: "", prompt: " ", cron: "0 8 * * *" });
  expect(changed).toEqual({ cron: { old: "0 * * * *", new: "0 8 * * *" } });
  expect((await rouse.call("get_task", { schedule_id: ` ${task.task_id}\n` })).task_id).toBe(task.task_id);
  const longest = { prompt: "x".repeat(100_000), title: "y".repeat(200) };
  expect(await hourly(rouse, longest)).toMatchObject(longest);
});

test("bad input names its field, says what to do, and changes nothing", async () => {
  const rouse = await startEngine();
  const task = await hourly(rouse);
  const before = await rouse.call("list_tasks");
  for (const [fields, field, advice, code = "invalid"] of [
    [{ run_at: "now", cron: "@daily" }, "cron", /not both/],
    [{ run_at: "30m", cron: null }, "run_at", /in 30m/],
    [{ cron: "* * * * * *" }, "cron", /min_interval_seconds is 60/],
    [{ cron: "0 0 30 2 *" }, "cron", /never/],
    [{ timezone: "Europe/Berlim" }, "timezone", /Europe\/Berlin/],
    [{ token_budget: 0 }, "token_budget", /Leave it out/],
    [{ token_budget: 999 }, "token_budget", /1000/],
    [{ timeout_seconds: 0 }, "timeout_seconds", /1 to 21,600/],
    [{ timeout_seconds: 21_601 }, "timeout_seconds", /1 to 21,600/],
    [{ mode: "paralel" }, "mode", /Did you mean parallel/],
    [{ model: "nowhere/x" }, "model", /nowhere/],
    [{ access_profile: "readonly" }, "access_profile", /read-only/],
    [{ timezon: "UTC" }, "timezon", /Did you mean timezone/],
    [{ on: "task.run_failed", cron: "@daily" }, "on", /not both/],
    [{ prompt: "x".repeat(100_001) }, "prompt", /100,000/, "too_large"],
    [{ title: "x".repeat(201) }, "title", /200/, "too_large"],
  ]) {
    const expected = { code, field, message: expect.stringMatching(advice) };
    expect.soft(await refusal(hourly(rouse, fields))).toEqual(expected);
    expect.soft(await refusal(act(rouse, "update", task, { title: "New", ...fields }))).toEqual(expected);
  }
  expect((await refusal(hourly(rouse, { cron: "" }))).message).toMatch(/run_at.*cron/);
  expect((await refusal(hourly(rouse, { prompt: " " }))).message).toMatch(/prompt is required/);
  expect((await refusal(rouse.call("list_tasks", { limit: 201 }))).field).toBe("limit");
  expect((await refusal(rouse.call("list_tasks", { cursor: "2" }))).field).toBe("cursor");
  expect(await rouse.call("list_tasks")).toEqual(before);
});

test("empty and null tool arguments are {}, and cut-off ones are an error that the run survives", async () => {
  const rouse = await startEngine();
  const results = callTools(rouse, ...["", "null", '{"limit": '].map((args) => ({ name: "list_tasks", args })));
  expect((await rouse.run()).status).toBe("succeeded");
  expect(results()).toMatchObject([{ items: [{}] }, { items: [{}] }, { error: { code: "invalid" } }]);
});

test("a preview ignores the minimum interval, and gives at most 100 times", async () => {
  const rouse = await startEngine();
  const preview = (count) => rouse.call("preview_schedule", { cron: "* * * * * *", count });
  expect((await preview(100)).next.at(-1)).toBe("2027-03-01T08:01:40.000Z");
  expect((await refusal(preview(101))).field).toBe("count");
});

test("a step longer than its field is accepted with a warning, in a task and in a preview", async () => {
  const rouse = await startEngine();
  const warnings = expect.arrayContaining([expect.stringContaining("@every 90m")]);
  const cron = "*/90 * * * *";
  expect(await hourly(rouse, { cron })).toMatchObject({ next_fire_at: "2027-03-01T09:00:00.000Z", warnings });
  expect(await rouse.call("preview_schedule", { cron })).toMatchObject({ warnings });
});

test("a preview reads run_at as create_task does", async () => {
  const rouse = await startEngine();
  const preview = (fields) => rouse.call("preview_schedule", fields);
  const timing = { run_at: "tomorrow 9am", timezone: "asia/kolkata" };
  const { description } = await rouse.call("create_task", { prompt: "Work.", ...timing });
  expect(await preview(timing)).toEqual({
    description,
    timezone: "Asia/Kolkata",
    next: ["2027-03-02T03:30:00.000Z"],
    next_local: ["2027-03-02T09:00:00+05:30"],
    warnings: [],
  });
  for (const [fields, field, advice] of [
    [{ run_at: "2020-01-01 09:00" }, "run_at", /in the past/],
    [{ run_at: "now", cron: "@daily" }, "cron", /one of cron.*run_at/],
    [{}, "cron", /one of cron.*run_at/],
    [{ run_at: "now", after: "in 1h" }, "after", /only to cron/],
  ]) {
    expect(await refusal(preview(fields))).toMatchObject({ field, message: expect.stringMatching(advice) });
  }
});

test("an automatic title follows the prompt, and a chosen one stays", async () => {
  const rouse = await startEngine();
  const task = await hourly(rouse);
  expect((await act(rouse, "update", task, { prompt: "Rest." })).title).toBe("Rest.");
  expect((await rouse.call("list_tasks", { search: "rest" })).items).toHaveLength(1);
  expect((await act(rouse, "update", task, { prompt: "Play.", title: "Mine" })).title).toBe("Mine");
  expect((await act(rouse, "update", task, { prompt: "Sleep." })).title).toBe("Mine");
});
