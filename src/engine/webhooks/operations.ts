/** Answers "did it arrive?". */
import { z } from "zod";
import { iso } from "../../base/clock.ts";
import { operation } from "../core/operation.ts";
import type { ArrivalOutcome } from "./counts.ts";

const countView = z
  .object({ count: z.int(), last_reason: z.string().nullable(), last_at: z.string().nullable() })
  .meta({ id: "DeliveryCount" });

const sourceView = z.object({
  name: z.string(),
  kind: z.string(),
  path: z.string(),
  accepted: countView,
  duplicate: countView,
  ignored: countView,
  refused: countView,
});

export const listWebhooks = operation({
  name: "admin_list_webhooks",
  description: "The webhook sources, with their deliveries counted by outcome.",
  route: { method: "GET", path: "/v1/admin/webhooks" },
  audience: "admins",
  effect: "read",
  input: z.strictObject({}),
  output: z.object({ items: z.array(sourceView) }),
  async handle(_, { config, arrivals }) {
    const countOf = await arrivals.read();
    const items = Object.entries(config.webhooks).map(([name, { kind }]) => {
      const view = (outcome: ArrivalOutcome): z.infer<typeof countView> => {
        const { count = 0, last_reason = null, last_at = null } = countOf(name, outcome) ?? {};
        return { count, last_reason, last_at: iso(last_at) };
      };
      return {
        name,
        kind,
        path: `/hooks/${name}`,
        accepted: view("accepted"),
        duplicate: view("duplicate"),
        ignored: view("ignored"),
        refused: view("refused"),
      };
    });
    return { items };
  },
});
