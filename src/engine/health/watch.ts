/** Notices what only the passing of time shows. Every machine does, and one that finds nothing writes nothing. */
import { SECOND } from "../../base/clock.ts";
import { type Repeating, repeat } from "../../base/repeat.ts";
import type { Core } from "../core/core.ts";
import { tellBlocked } from "./blocked.ts";
import { forgetOldTroubles } from "./forget.ts";
import { tellOverdue } from "./overdue.ts";

/** @limit Notices and chat apps: The longest delay before a blocked task sends its notice (ms) */
const LONGEST_SLEEP = 30 * SECOND;

export function watchHealth(core: Core): Pick<Repeating, "stop"> {
  const watch = repeat(core, "watching the tasks' health", () => lookAtHealth(core));
  const stopListening = core.store.signals.on("health", watch.wake);
  return {
    stop() {
      stopListening();
      return watch.stop();
    },
  };
}

/** Returns how long there is nothing to do. */
export async function lookAtHealth(core: Core): Promise<number> {
  await forgetOldTroubles(core);
  return Math.min(await tellBlocked(core), await tellOverdue(core), LONGEST_SLEEP);
}
