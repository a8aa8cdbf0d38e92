import { z } from "zod";
import { operation } from "../core/operation.ts";
import { reloadView } from "../core/reloading.ts";

export const reloadOperation = operation({
  name: "admin_reload",
  description: "Reads the config and task files again, and puts them in force. A bad config changes nothing.",
  route: { method: "POST", path: "/v1/admin/reload" },
  audience: "admins",
  effect: "change",
  actsOutside: true,
  input: z.strictObject({ dry_run: z.boolean().default(false).describe("Only show the changes") }),
  output: reloadView,
  handle: ({ dry_run }, { reload }) => reload({ dryRun: dry_run }),
});
