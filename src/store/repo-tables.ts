/** What runs propose to repositories. `tables.ts` gives the conventions. */
import type { JsonText } from "./columns.ts";

/** A change as it was shown. It is stored whole, so that any machine can push exactly that. */
export interface Proposals {
  id: string;
  created_at: number;
  conversation_id: string;
  call_id: string;
  run_id: string;
  /** A commit on top of its run's, and in `pack` the objects that it adds, in base64. */
  commit_sha: string;
  pack: string;
  /** Set just before it is pushed. */
  branch: string | null;
}

/** The branches under `rouse/` that a task has pushed to, or was about to. */
export interface Branches {
  task_id: string;
  repo: string;
  name: string;
  subject: string;
  /** It counts those of one task and subject. */
  number: number;
  /** The newest commits that Rouse has sent there. Any other at its tip is a person's. */
  pushed: JsonText;
}

/** What a run has posted to a forge, or was about to. The newest run to post a thing has its row. */
export interface Posts {
  /** In small letters. */
  repo: string;
  what: string;
  run_id: string;
}
