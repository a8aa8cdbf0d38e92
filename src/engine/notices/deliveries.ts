/** A delivery is one notice for one channel. It is queued in the transaction of what it tells of. */
import { z } from "zod";
import { iso } from "../../base/clock.ts";
import { newId } from "../../base/ids.ts";
import { headline } from "../../base/text.ts";
import type { Db, Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import { DELIVERY_STATUSES, NOTICE_TYPES } from "../../vocabulary.ts";
import type { Core } from "../core/core.ts";
import { findUser } from "../users/users.ts";
import { accountsOf, botOf } from "./accounts.ts";
import { alertedChannels, alertOf } from "./alerts.ts";
import type { Place } from "./bot.ts";
import { askerOf, channelsOf, channelsOfTask, goneText, notifyOf, takes } from "./channels.ts";
import { LONGEST_TEXT, type Notice, startOf } from "./notice.ts";

/** The `due_at` of a first attempt, which a clock that goes back must not hold up. */
export const AT_ONCE = 0;

/** No account has this id. */
const NOBODY = "nobody";

/** At four bytes a character, this is within the kilobyte that ntfy allows a title. */
const LONGEST_HEADING = 240;

/** As it is stored. */
export function masked({ redact }: Core, notice: Notice): Notice {
  return {
    ...notice,
    heading: headline(redact(notice.heading), LONGEST_HEADING),
    // A little more than any channel takes, so that each still finds it too long and says so.
    text: startOf(redact(notice.text).trim(), LONGEST_TEXT + 2),
  };
}

/** `wanted` can leave out a channel that has heard this before. */
export async function queueNotice(
  core: Core,
  tx: Tx,
  task: RowOf<"tasks">,
  notice: Notice,
  wanted?: (channel: string) => Promise<boolean>,
): Promise<void> {
  const { config, redact } = core;
  if (Object.keys(config.channels).length === 0 && notifyOf(task).length === 0) return;
  const owner = await findUser(tx.db, task.owner_id);
  const open = channelsOf(config, askerOf(task, owner));
  const stored = masked(core, { ...notice, facts: { task_id: task.id, title: redact(task.title), ...notice.facts } });
  const own = channelsOfTask(config, task, owner);
  for (const channel of new Set([...own, ...alertedChannels(config, owner, notice.type)])) {
    if (!takes(config, channel, notice.type) || (wanted && !(await wanted(channel)))) continue;
    const address = { owner_id: task.owner_id, task_id: task.id, channel };
    if (!own.includes(channel)) await fanOut(core, tx, address, alertOf(notice, task.id, owner), { alert: true });
    else if (!open.has(channel)) await insertDelivery(tx, address, stored, "gone");
    else
      await fanOut(core, tx, address, stored, {
        direct: notifyOf(task).length === 0 && channel === task.origin_channel,
      });
  }
}

export type Address = Pick<RowOf<"deliveries">, "owner_id" | "task_id" | "channel">;

/** An `alert` is for `alerts_for`, so its task's owner need not be among the channel's users. */
export type StoredPlace = Place & { alert?: true };

/** For a notice about no single task. The channels must be open. */
export async function queueTo(core: Core, tx: Tx, addresses: readonly Address[], notice: Notice): Promise<void> {
  const stored = masked(core, notice);
  for (const address of addresses) {
    if (takes(core.config, address.channel, notice.type)) await fanOut(core, tx, address, stored, {});
  }
}

/** For a bot's own part in a conversation, which `types` does not limit. */
export function queueAt(core: Core, tx: Tx, address: Address, place: Place, notice: Notice): Promise<void> {
  return insertDelivery(tx, address, masked(core, notice), place);
}

/** Direct messages are one delivery each. With nobody linked there is still one, whose failure is then told. */
async function fanOut(
  { config }: Core,
  tx: Tx,
  address: Address,
  notice: Notice,
  { alert, direct }: { alert?: true; direct?: boolean },
): Promise<void> {
  const bot = botOf(config.channels[address.channel]);
  if (!bot || (bot.hasGroup && !direct)) return insertDelivery(tx, address, notice, { alert });
  const accounts = await accountsOf(tx.db, bot, alert ? null : address.owner_id, tx.now);
  for (const account of accounts.length > 0 ? accounts : [NOBODY]) {
    await insertDelivery(tx, address, notice, { alert, account });
  }
}

async function insertDelivery(tx: Tx, address: Address, notice: Notice, place: StoredPlace | "gone"): Promise<void> {
  await tx.db
    .insertInto("deliveries")
    .values({
      id: newId("dlv"),
      created_at: tx.now,
      ...address,
      // A run lists only the notices that tell its owner something new.
      run_id: place !== "gone" && (place.alert || place.edits) ? null : notice.facts.run_id,
      type: notice.type,
      attempts: 0,
      ...(place === "gone"
        ? { status: "failed", finished_at: tx.now, error: goneText(address.channel) }
        : { status: "pending", due_at: AT_ONCE, notice: JSON.stringify(notice), place: JSON.stringify(place) }),
    })
    .execute();
  tx.signal("channel", address.channel);
}

export const deliveryView = z
  .object({
    delivery_id: z.string(),
    channel: z.string(),
    type: z.enum(NOTICE_TYPES),
    status: z.enum(DELIVERY_STATUSES),
    attempts: z.int(),
    error: z.string().nullable().describe("Why the last attempt failed, or which recipients of a mail were refused"),
    next_attempt_at: z.string().nullable(),
    finished_at: z.string().nullable(),
  })
  .meta({ id: "Delivery" });
export type DeliveryView = z.infer<typeof deliveryView>;

/** By run id, oldest first. */
export async function deliveriesOfRuns(db: Db, runIds: readonly string[]): Promise<Map<string | null, DeliveryView[]>> {
  const byRun = new Map<string | null, DeliveryView[]>();
  if (runIds.length === 0) return byRun;
  const rows = await db
    .selectFrom("deliveries")
    .select(["id", "run_id", "channel", "type", "status", "attempts", "error", "created_at", "due_at", "finished_at"])
    .where("run_id", "in", runIds)
    .orderBy("seq")
    .execute();
  for (const { id, run_id, created_at, due_at, finished_at, ...rest } of rows) {
    const next_attempt_at = iso(due_at === AT_ONCE ? created_at : due_at);
    const view = { delivery_id: id, ...rest, next_attempt_at, finished_at: iso(finished_at) };
    byRun.set(run_id, [...(byRun.get(run_id) ?? []), view]);
  }
  return byRun;
}
