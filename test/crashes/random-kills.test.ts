import { describe, expect, test } from "vitest";
import { MINUTE, SECOND } from "../../src/base/clock.ts";
import { CUT_OFF } from "../../src/engine/turns/calls.ts";
import { databases } from "../support/databases.ts";
import { prepareProgram } from "../support/program.ts";
import { audit } from "./audit.ts";
import { killUnderLoad, SETTINGS } from "./kills.ts";

const kills = Number(process.env.ROUSE_TEST_KILLS ?? 12);
const seed = Number(process.env.ROUSE_TEST_SEED ?? 1);

const isMerged = (run) => JSON.parse(run.event_ids).length > 1;

const isRetry = (run) => run.retry_of !== null;

function summary(kind, { rows: { runs, turns, messages }, hits, ledger }, faults) {
  const count = (status) => runs.filter((run) => run.status === status).length;
  const continued = turns.filter((turn) => turn.crashes > 0);
  const replaced = new Set(turns.filter((turn) => turn.ending === "cancelled").map(({ id }) => id));
  const cutOff = messages.filter(({ text, turn_id }) => text === CUT_OFF && !replaced.has(turn_id));
  return `${kind}, seed ${seed}
  kills: ${kills} (${hits.modelCall} hit a run in a model call, ${hits.start} a starting server)
  partitions from the database: ${hits.partitions}
  acknowledged: ${ledger.oneOffs.length} one-offs, ${ledger.manualRuns.length} manual runs, ${new Set(ledger.deliveries).size} deliveries (${ledger.deliveries.length} with repeats)
  runs that carry several debounced events: ${runs.filter(isMerged).length}
  runs: ${runs.length} (${count("succeeded")} succeeded, ${count("skipped")} skipped, ${count("cancelled")} replaced, ${count("failed")} failed)
  continued after a kill: ${continued.length} (${continued.filter((turn) => turn.ending === "succeeded").length} succeeded)
  waited for the provider: ${turns.filter((turn) => turn.waiting_detail !== null).length}; retries: ${runs.filter(isRetry).length}
  tool calls cut off, in runs that were not replaced: ${cutOff.length}
  audit: ${faults.length} faults\n`;
}

const effectOf = ({ tasks }) => tasks.find(({ title }) => title.startsWith("effect"));
const success = ({ runs }) => runs.find((run) => run.status === "succeeded");
const usageOf = (rows) => rows.usage.find(({ run_id }) => run_id === success(rows).id);
const firesOf = ({ runs }, { schedules }) => runs.filter((run) => run.task_id === schedules[0].id);
const eventOf = ({ events }, { deliveries }) =>
  events.find(({ payload }) => String(JSON.parse(payload).serial) === String(deliveries[0]));
const matchOf = ({ decisions }) => decisions.find(({ fired }) => fired);
const remove = (list, row) => list.splice(list.indexOf(row), 1);

/** What the audit must say, and the damage that should make it. */
const TAMPERINGS = [
  [/was due/, (rows, ledger) => remove(rows.runs, firesOf(rows, ledger)[1])],
  [/was due/, (rows, ledger) => rows.runs.push(firesOf(rows, ledger).at(-1))],
  [/never fired/, (rows, ledger) => firesOf(rows, ledger).map((run) => remove(rows.runs, run))],
  [/one-off .* fired 0 times/, (rows) => Object.assign(effectOf(rows), { run_at: 0 })],
  [/acknowledged and is gone/, (rows, { oneOffs }) => (rows.tasks = rows.tasks.filter(({ id }) => id !== oneOffs[0]))],
  [/is 0 events/, (rows, ledger) => remove(rows.events, eventOf(rows, ledger))],
  [/is 2 events/, (rows, ledger) => rows.events.push({ ...eventOf(rows, ledger), id: "twin" })],
  [/has 0 decisions/, (rows) => remove(rows.decisions, matchOf(rows))],
  [/has 2 decisions/, (rows) => rows.decisions.push(matchOf(rows))],
  [/decided wrongly/, (rows) => Object.assign(matchOf(rows), { fired: 0 })],
  [/names the wrong run/, (rows) => Object.assign(matchOf(rows), { run_id: null })],
  [/is in 0 runs of debounced/, (rows) => Object.assign(rows.runs.find(isMerged), { event_ids: "[]" })],
  [/is in 2 runs/, (rows) => rows.runs.push(rows.runs.find(({ id }) => id === matchOf(rows).run_id))],
  [/is stuck/, (rows) => Object.assign(success(rows), { status: "running", finished_at: null })],
  [/ended as failed/, (rows) => Object.assign(success(rows), { status: "failed" })],
  [/has 0 retries/, (rows) => remove(rows.runs, rows.runs.find(isRetry))],
  [/has 2 retries/, (rows) => rows.runs.push({ ...rows.runs.find(isRetry), id: "twin" })],
  [/one turn/, (rows) => rows.turns.push(rows.turns[0])],
  [/has 3 cards/, (rows) => rows.cards.push({ run_id: success(rows).id })],
  [/took effect 2 times/, (rows) => rows.tasks.push(effectOf(rows))],
  [/not on record/, (rows) => rows.tasks.push({ ...effectOf(rows), title: "effect of nothing" })],
  [/has 2 results/, (rows) => rows.messages.push(rows.messages.find(({ role }) => role === "tool"))],
  [/recorded/, (rows) => usageOf(rows).output++],
  [/recorded/, (rows) => rows.usage.push(usageOf(rows))],
];

for (const database of databases) {
  describe.skipIf(database.skip)(`random kills on ${database.kind}`, () => {
    const timeout = 5 * MINUTE + kills * 10 * SECOND;
    test("nothing is lost, doubled or stuck, by an audit that notices tampering", { timeout }, async () => {
      const first = await prepareProgram({ database, ...SETTINGS });
      const nodes = database.kind === "postgres" ? [first, first.addNode(), first.addNode()] : [first];
      const result = await killUnderLoad(nodes, { kills, seed });
      const { rows, ledger } = result;
      const faults = audit(rows, ledger);
      process.stdout.write(summary(database.kind, result, faults));
      expect(faults).toEqual([]);
      expect(rows.turns.some((turn) => turn.crashes > 0)).toBe(true);
      expect(result.hits.partitions > 0).toBe(database.kind === "postgres");
      expect(rows.turns.some((turn) => turn.waiting_detail?.includes("429"))).toBe(true);

      for (const [fault, tamper] of TAMPERINGS) {
        const copy = structuredClone(rows);
        tamper(copy, ledger);
        expect(audit(copy, ledger)).toContainEqual(expect.stringMatching(fault));
      }
    });
  });
}
