/** What this process did, told once it has been committed. A write may be rolled back or run again until then. */
import type { Usage } from "../../agent/model.ts";
import type { Store, Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";

export const CALL_KINDS = ["runs", "chats", "auxiliary"] as const;
export type CallKind = (typeof CALL_KINDS)[number];

export type Activity =
  | { type: "run_started"; lateMs: number }
  | { type: "run_ended"; run: RowOf<"runs">; tokens: number }
  | { type: "model_call"; kind: CallKind; usage: Usage };

const noted = new WeakMap<Tx, Activity[]>();

export function noteActivity(tx: Tx, activity: Activity): void {
  noted.get(tx)?.push(activity);
}

/** The same store, which tells `listener` what each committed write noted. */
export function observed(store: Store, listener: (activity: Activity) => void): Store {
  return {
    ...store,
    write(work, sharing) {
      let activities: Activity[] = [];
      const written = store.write((tx) => {
        activities = [];
        noted.set(tx, activities);
        return work(tx);
      }, sharing);
      return written.then((value) => {
        for (const activity of activities) listener(activity);
        return value;
      });
    },
  };
}
