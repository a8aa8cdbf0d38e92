/** The model behind the stored runs, both when they are made and when they go on. */
import { create } from "../approvals/support.ts";
import { isSummary } from "../compaction/support.ts";
import { cast } from "../goals/support.ts";
import { calling } from "../runs/support.ts";
import { spawning } from "../subagents/support.ts";

const thinking = { reasoning: { text: "A helper can count.", signature: "dummy-signature" } };
const wordy = (limit) => ({ text: "baa ".repeat(300), ...calling("list_goals", { limit }) });

/** By prompt, step by step. Past its last step, an agent is done. */
const REPLIES = {
  "Delegate.": [
    { ...thinking, ...spawning("Count.") },
    { calls: [create("Follow-up", { run_at: "in 100 days" })] },
    { text: "Fertig: 42 ✓" },
  ],
  "Fail.": [{ status: 403, error: "No entry" }],
  "Hang.": [{ hang: true }],
  "Ask.": [{ calls: [create("Asked for")] }],
  "Look.": [calling("finish", { outcome: "nothing_to_report" })],
  "Remind me.": [{ calls: [create("Reminder", { run_at: "in 110 days" })] }],
  "Propose.": [
    calling("write_file", { path: "NOTES.md", text: "Hello\n" }),
    calling("open_pull_request", { title: "Add notes", body: "They were missing." }),
  ],
  "Wait.": [{ status: 429, headers: { "retry-after": "1800" } }],
  "Ramble.": [1, 2, 3, 4].map(wordy),
};

export function script({ interrupting = false } = {}) {
  let refused = false;
  return cast({
    other(request) {
      const { prompt, step, tools } = request;
      const first = prompt.split("\n")[0];
      if (isSummary(request)) return { text: "Many sheep." };
      if (tools.length === 0) return { text: "A title" };
      if (first === "Be interrupted." && interrupting)
        return step === 0 ? calling("list_task_options") : { hang: true };
      if (first === "Ramble." && step === 4 && !refused) {
        refused = true;
        return { status: 400, error: "the request exceeds the available context size" };
      }
      return (first === "Ramble." && refused ? undefined : REPLIES[first]?.[step]) ?? { text: "Done." };
    },
  });
}
