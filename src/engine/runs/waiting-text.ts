/** The command line and the web app load this too. */
import type { WaitingFor } from "../../vocabulary.ts";

/** Each follows "waiting for". */
export const WAITED_FOR: Record<WaitingFor, string> = {
  slot: "a free slot",
  earlier_run: "an earlier run",
  retry: "its retry",
  approval: "approval",
  answer: "an answer",
  provider: "its provider",
  forge: "its forge",
  run: "another run",
  cost_limit: "other calls under its cost limit",
};
