/** One attempt at a delivery: whether it may still go, what it says, and how far it has got. */

import type { RowOf } from "../../store/tables.ts";
import { recordMessage } from "../chat-apps/messages.ts";
import { shownInApp } from "../chat-apps/requests.ts";
import type { Core } from "../core/core.ts";
import { accountsOf, botOf, notLinkedText } from "../notices/accounts.ts";
import { attempt, linkTo, type Progress } from "../notices/attempt.ts";
import { askerOf, channelsOf, goneText } from "../notices/channels.ts";
import type { StoredPlace } from "../notices/deliveries.ts";
import type { Attempt } from "../notices/kind.ts";
import type { Notice, Outgoing } from "../notices/notice.ts";
import { attachmentsOf } from "../runs/files.ts";
import { findUser } from "../users/users.ts";

export async function send(core: Core, delivery: RowOf<"deliveries">, cutOff: AbortSignal): Promise<Attempt> {
  const { store } = core;
  const { id, created_at, owner_id, task_id } = delivery;
  const { alert, ...place }: StoredPlace = JSON.parse(delivery.place ?? "{}");
  const task = await store.db.selectFrom("tasks").selectAll().where("id", "=", task_id).executeTakeFirst();
  const owner = await findUser(store.db, owner_id);
  const channel = channelsOf(core.config, alert ? "operator" : task ? askerOf(task, owner) : owner).get(
    delivery.channel,
  );
  if (!channel) return { result: "refused", error: goneText(delivery.channel) };

  const notice: Notice = JSON.parse(String(delivery.notice));
  const { run_id } = notice.facts;
  const files = notice.type === "answer" && run_id && !alert ? await attachmentsOf(store.db, run_id) : [];
  const outgoing = (shown: Notice): Outgoing => ({
    ...shown,
    id,
    createdAt: created_at,
    link: linkTo(core, shown.path),
    place,
    ...(files.length > 0 && { files }),
  });
  const progress: Progress = {
    partsSent: delivery.parts_sent,
    saveParts: (parts_sent) =>
      store.write(({ db }) => db.updateTable("deliveries").set({ parts_sent }).where("id", "=", id).execute()),
  };
  const bot = botOf(channel);
  if (!bot) {
    // It was meant for one person, and the channel has since become one that others may read.
    if (place.account || place.edits) return { result: "refused", error: goneText(delivery.channel) };
    return attempt(core, channel, outgoing(notice), cutOff, progress);
  }

  const isDirect = !place.edits && (place.account || !bot.hasGroup);
  if (
    isDirect &&
    !(await accountsOf(store.db, bot, alert ? null : owner_id, core.clock.now())).includes(place.account ?? "")
  ) {
    return { result: "refused", error: notLinkedText(delivery.channel) };
  }
  const shown = await shownInApp(core, notice, (whole) => bot.fits(outgoing(whole)));
  progress.sent = (message) => store.write((tx) => recordMessage(tx, bot.id, message, delivery, shown));
  return attempt(core, channel, outgoing(shown), cutOff, progress);
}
