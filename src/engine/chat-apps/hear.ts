/** What a message or a press does. Whoever may not do it is told nothing about anything. */
import { RouseError } from "../../base/errors.ts";
import type { Heard, HeardMessage, HeardPress } from "../notices/bot.ts";
import { hasLapsed } from "../users/tokens.ts";
import { findUser } from "../users/users.ts";
import type { ApprovalView } from "../waits/approvals/approvals.ts";
import type { QuestionView } from "../waits/questions/questions.ts";
import { chat, say } from "./chat.ts";
import { codeIn, linkOf, useCode } from "./links.ts";
import { type BotMessage, findMessage } from "./messages.ts";
import { type App, channelsOfPerson, type Person, personOf, Repeated } from "./person.ts";

const NOT_LINKED = "To use this bot, run rouse link, and send me the line that it prints.";
const LAPSED = "Your link has lapsed. Sign in to Rouse's web app, and it works again.";
const NOT_YOURS = "You cannot use this button.";

export interface Reply {
  text: string | undefined;
  toStranger?: boolean;
}

export async function hear(app: App, heard: Heard): Promise<Reply> {
  const code = heard.type === "message" ? codeIn(heard.text) : undefined;
  if (code !== undefined) {
    const text = await app.core.store.write((tx) =>
      useCode(tx, app.bot, heard, code, async (user) => (await channelsOfPerson(app, tx.db, user)).length > 0),
    );
    return { text, toStranger: !(await linkOf(app.core.store.db, app.bot, heard.account.id)) };
  }
  const refusal = heard.type === "press" ? NOT_YOURS : heard.isPrivate ? NOT_LINKED : undefined;
  try {
    const person = await personOf(app, heard);
    if (!person) return { text: refusal && (await isLapsed(app, heard)) ? LAPSED : refusal, toStranger: true };
    return { text: await (heard.type === "press" ? press(app, person, heard) : message(app, person, heard)) };
  } catch (error) {
    if (error instanceof Repeated) return { text: undefined };
    if (!(error instanceof RouseError) || error.code === "unavailable") throw error;
    if (error.code !== "not_found") return { text: error.message };
    return { text: refusal === NOT_LINKED ? "That is no longer kept." : refusal };
  }
}

async function isLapsed({ core: { store, clock }, bot }: App, { account }: Heard): Promise<boolean> {
  const link = await linkOf(store.db, bot, account.id);
  return link !== undefined && hasLapsed(await findUser(store.db, link.owner_id), clock.now());
}

async function sentBy(app: App, person: Person, chat: string, message = ""): Promise<BotMessage | undefined> {
  const sent = await findMessage(app.core.store.db, app.bot, { chat, message });
  return sent && person.channels.includes(sent.channel) ? sent : undefined;
}

async function press(app: App, person: Person, { chat, message, data }: HeardPress): Promise<string> {
  const sent = await sentBy(app, person, chat, message);
  if (!sent?.buttons.includes(data)) return NOT_YOURS;
  const { approval_id, question_id } = sent.notice.facts;
  if (approval_id) {
    await person.call("decide_approval", { approval_id, decision: data });
    return data === "approve" ? "Approved." : "Denied.";
  }
  const { choices } = await person.call<QuestionView>("get_question", { question_id });
  await person.call("answer_question", { question_id, answer: choices[sent.buttons.indexOf(data)] });
  return "Answered.";
}

async function message(app: App, person: Person, heard: HeardMessage): Promise<string | undefined> {
  const sent = await sentBy(app, person, heard.chat, heard.replyTo);
  if (heard.text.trim() === "") return heard.isPrivate ? "I can read only text that you type." : undefined;
  const { question_id, approval_id, run_id = "", conversation_id } = sent?.notice.facts ?? {};
  if (question_id && (await person.call<QuestionView>("get_question", { question_id })).status === "pending") {
    await person.call("answer_question", { question_id, answer: heard.text });
    return "Answered.";
  }
  if (approval_id && (await person.call<ApprovalView>("get_approval", { approval_id })).status === "pending") {
    return "Words decide nothing here. Use the buttons of that message, or its link.";
  }
  const runs = app.core.store.db.selectFrom("runs").select("conversation_id");
  const about = conversation_id ?? (await runs.where("id", "=", run_id).executeTakeFirst())?.conversation_id;
  if (sent && about) return say(person, heard, about, sent.channel);
  return heard.isPrivate ? chat(app, person, heard) : undefined;
}
