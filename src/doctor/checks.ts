/** Rouse's own checks, in the order in which they are shown. Plugins add theirs with `addCheck`. */

import type { OwnCheck, Subject } from "./check.ts";
import { calendarChecks } from "./checks/calendars.ts";
import { channelChecks } from "./checks/channels.ts";
import { databaseCheck } from "./checks/database.ts";
import { forgeChecks } from "./checks/forges.ts";
import { modelCheck } from "./checks/model.ts";
import { proxyCheck } from "./checks/proxy.ts";
import { sandboxCheck } from "./checks/sandbox.ts";
import { signInChecks } from "./checks/sign-in.ts";

const CHECKS = [
  databaseCheck,
  sandboxCheck,
  proxyCheck,
  modelCheck,
  forgeChecks,
  channelChecks,
  signInChecks,
  calendarChecks,
];

export function ownChecks(subject: Subject): OwnCheck[] {
  return CHECKS.flatMap((checkOf) => checkOf(subject));
}
