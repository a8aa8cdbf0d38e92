/** Runs one check within its time, so that one that throws or hangs hides no other. */
import { SECOND, sleep } from "../base/clock.ts";
import { messageOf } from "../base/errors.ts";
import type { Core } from "../engine/core/core.ts";
import type { Check, Finding } from "./check.ts";

/** @limit The server: How long most checks of the doctor may take (s) */
const USUAL_SECONDS = 30;

export interface Result {
  name: string;
  /** Null if it could not be checked. */
  ok: boolean | null;
  detail: string;
  advice: string | null;
}

/** It never rejects, and its result holds no secret. */
export async function examine(check: Check, { clock, redact }: Pick<Core, "clock" | "redact">): Promise<Result> {
  const { name, seconds = USUAL_SECONDS } = check;
  const over = new AbortController();
  const late: Finding = {
    ok: false,
    detail: `It did not finish within ${seconds} s.`,
    advice: "Check that what it talks to is running, and that no firewall drops the connection. Then try again.",
  };
  try {
    const finding = await Promise.race([
      sleep(clock, seconds * SECOND, over.signal).then(() => late),
      check.run(over.signal),
    ]);
    return { name, ok: finding.ok, detail: redact(finding.detail), advice: finding.ok ? null : redact(finding.advice) };
  } catch (error) {
    return { name, ok: false, detail: redact(messageOf(error)), advice: "Correct that, and run the doctor again." };
  } finally {
    over.abort();
  }
}
