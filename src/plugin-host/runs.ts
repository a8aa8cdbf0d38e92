/** The runs that a plugin starts from inside its own transaction. */
import type { Core } from "../base/core.ts";
import type { Tx } from "../base/store/store.ts";
import type { Origin } from "../plugin-api/origin.ts";
import type { RunsInTx } from "../plugin-api/runs.ts";

export function runsInTx(_core: Core, _tx: Tx, _origin: Origin, _plugin: string): RunsInTx {
  return {};
}
