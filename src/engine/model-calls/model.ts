/** A model as the engine calls it: its replies hold no secret, and admins hear when its provider refuses the account. */
import type { Model, ModelResult } from "../../agent/model.ts";
import type { Models } from "../../agent/models/models.ts";
import { redacted } from "../../agent/redacted.ts";
import { SECOND } from "../../base/clock.ts";
import { prepared } from "../../store/prepared.ts";
import type { Core } from "../core/core.ts";
import { clearProblem, tellAdmins } from "../notices/system.ts";

const WORDS = {
  key: (name: string) => ({
    heading: `The provider ${name} refuses its key`,
    advice: `Give providers.${name} a key that works, and run rouse reload, or restart if it is in a variable. Try it with: rouse model test`,
  }),
  credit: (name: string) => ({
    heading: `The account with the provider ${name} is empty`,
    advice: "Add credit, or raise the account's limit, with the provider.",
  }),
};

const selectProblem = prepared((db, { key }: { key: string }) =>
  db.selectFrom("problems").select("key").where("key", "=", key),
);

/** For each provider, when this machine last knew that it had no problem. In a burst, one look a second is enough. */
const soundAt = new WeakMap<Core, Map<string, number>>();

export function modelFor(core: Core, models: Models, id: string): Model {
  const model = redacted(models.get(id), core.redact);
  return {
    ...model,
    async call(request) {
      const result = await model.call(request);
      // The next call will do as well, and this one's reply must not be lost.
      await watchAccount(core, id, result).catch((err) => core.log.debug({ err }, "an account's state was not saved"));
      return result;
    },
  };
}

async function watchAccount(core: Core, model: string, result: ModelResult): Promise<void> {
  const [provider = ""] = model.split("/");
  const key = `provider:${provider}`;
  const sound = soundAt.get(core) ?? new Map<string, number>();
  soundAt.set(core, sound);
  if (result.ok) {
    const now = core.clock.elapsed();
    if (now - (sound.get(key) ?? -Infinity) < SECOND) return;
    if ((await selectProblem(core.store.db, { key })).length > 0) await core.store.write((tx) => clearProblem(tx, key));
    sound.set(key, now);
  } else if (result.account) {
    const { heading, advice } = WORDS[result.account](provider);
    const text = `Runs and chats on its models fail until this is mended. ${advice}\n\n${result.error}`;
    await core.store.write((tx) => tellAdmins(core, tx, { key, heading, text }));
    sound.delete(key);
  }
}
