/** Keeps a plugin's checks under its own name, and to the shape of a finding. */
import type { Check } from "../doctor/check.ts";
import type { Owner } from "./additions.ts";

export function guardedCheck({ id }: Owner, check: Check): Check {
  return {
    name: `${id} ${check.name}`,
    seconds: check.seconds,
    async run(signal) {
      // A plugin in plain JavaScript has had no compiler to tell it.
      const finding = await check.run(signal);
      const isWhole = finding?.ok === true || (finding?.ok === false && typeof finding.advice === "string");
      if (isWhole && typeof finding.detail === "string") return finding;
      throw new Error(`A check of the plugin ${id} must give {ok: true, detail} or {ok: false, detail, advice}.`);
    },
  };
}
