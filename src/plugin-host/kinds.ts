/** Holds a plugin's kinds to their contracts, since one in plain JavaScript has had no compiler to tell it. */
import { once } from "node:events";
import type { ChannelKind } from "../engine/notices/kind.ts";
import type { AddedProviderKind } from "../providers/settings.ts";
import { assertFits, CONNECTION } from "./declarations.ts";

export function guardedChannel(name: string, kind: ChannelKind): ChannelKind {
  return {
    // Not a spread, which would lose the methods of a class.
    keys: kind.keys,
    format: kind.format,
    check: kind.check?.bind(kind),
    secrets: kind.secrets?.bind(kind),
    async send(channel, notice, tools) {
      const { signal } = tools;
      signal.throwIfAborted();
      // One that ignored the signal would hold up its channel, and a shutdown, for ever.
      const aborted = once(signal, "abort").then(() => Promise.reject(signal.reason));
      const tried = await Promise.race([kind.send(channel, notice, tools), aborted]);
      if (["delivered", "refused", "later"].includes(tried?.result)) return tried;
      // It may well have been sent, so it is not tried again.
      return { result: "refused", error: `The send of ${name} must give a result: delivered, refused or later.` };
    },
  };
}

export function guardedProvider(name: string, kind: AddedProviderKind): AddedProviderKind {
  return {
    url: kind.url,
    window: kind.window,
    async connect(model, fetch) {
      const connection = await kind.connect(model, fetch);
      assertFits(`${name}.connect()`, connection, CONNECTION);
      return { sdk: connection.sdk, outputTokens: connection.outputTokens };
    },
  };
}
