/** The doctor, inside a running server. */
import { z } from "zod";
import { messageOf } from "../base/errors.ts";
import type { Core } from "../engine/core/core.ts";
import { operation } from "../engine/core/operation.ts";
import type { Check } from "./check.ts";
import { examine } from "./examine.ts";

const resultView = z.object({
  name: z.string(),
  ok: z.boolean().nullable(),
  detail: z.string(),
  advice: z.string().nullable(),
});

function configCheck({ reload }: Core): Check {
  return {
    name: "config",
    async run() {
      try {
        const { changes } = await reload({ dryRun: true });
        return { ok: true, detail: changes.length > 0 ? "It is valid, and has changes to reload." : "It is valid." };
      } catch (error) {
        return {
          ok: false,
          detail: messageOf(error),
          advice: "Correct that. Until then, a reload or a restart fails.",
        };
      }
    },
  };
}

export const doctorOperation = operation({
  name: "admin_doctor",
  description:
    "Runs the checks of `rouse doctor` on the machine that answers, but for the model's, which is test_model.",
  route: { method: "POST", path: "/v1/admin/doctor" },
  audience: "admins",
  effect: "change",
  actsOutside: true,
  input: z.strictObject({}),
  output: z.object({ ok: z.boolean(), checks: z.array(resultView), warnings: z.array(z.string()) }),
  async handle(_input, context) {
    const { ownChecks } = await import("./checks.ts");
    // A server's model calls are recorded and bound by its cost limits, which that check's are not.
    const own = ownChecks({ ...context, env: process.env, migrations: new Map() }).filter(
      ({ name }) => name !== "model",
    );
    const all = [configCheck(context), ...own, ...context.pluginChecks];
    const checks = await Promise.all(all.map((check) => examine(check, context)));
    return { ok: checks.every(({ ok }) => ok), checks, warnings: context.config.warnings };
  },
});
