/** Keeps the configuration's secrets out of the tasks that people and agents save. */

import { isDeepStrictEqual } from "node:util";
import { invalid } from "../../base/errors.ts";
import { MASK, type Redact, redactAll } from "../../base/redact.ts";
import { fields } from "./fields.ts";
import type { TaskFields, TaskSettings } from "./schemas.ts";

/**
 * The fields as they may be stored, with a warning for each that was masked. A task can be older than a secret that
 * it holds. Such a field of `stored` stays as it is if it is given back, even in the masked form that an agent sees.
 */
export function withoutSecrets<Given extends TaskFields>(
  redact: Redact,
  given: Given,
  stored?: TaskSettings,
): { safe: Given; warnings: string[] } {
  const safe = { ...given };
  const warnings: string[] = [];
  const holds = (value: unknown): boolean => textsIn(value).some((text) => redact(text) !== text);
  for (const { name, text, command } of fields.filter(({ name, text }) => text && given[name])) {
    const [value, old] = [given[name], stored?.[name]];
    if (holds(old) && isDeepStrictEqual(redactAll(value, redact), redactAll(old, redact))) {
      if (!holds(value) || isDeepStrictEqual(value, old)) {
        Object.assign(safe, { [name]: old });
        continue;
      }
    }
    const advice = command ? " Put it in a variable, list that under the profile's shell.env, and write $NAME." : "";
    if (text === "exact" && holds(old) && textsIn(value).some((one) => one.includes(MASK))) {
      throw invalid(name, `${name} holds a secret, and this would store ${MASK} in its place.${advice}`);
    }
    if (!holds(value)) continue;
    const fault = `${name} holds a secret of the configuration, which no task may store.`;
    if (text === "exact") throw invalid(name, `${fault}${advice || " Leave it out: events have it masked too."}`);
    Object.assign(safe, { [name]: redactAll(value, redact) });
    warnings.push(`Its ${fault} It has ${MASK} there instead.`);
  }
  return { safe, warnings };
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.entries(value).flat().flatMap(textsIn) : [];
}
