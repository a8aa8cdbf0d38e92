/** Every built-in kind of channel. */
import type { ChannelKind } from "../kind.ts";
import { discord } from "./discord.ts";
import { email } from "./email.ts";
import { ntfy } from "./ntfy.ts";
import { slack } from "./slack/index.ts";
import { telegram } from "./telegram/index.ts";
import { webhook } from "./webhook.ts";

export const KINDS: ReadonlyMap<string, ChannelKind> = new Map(
  Object.entries({ webhook, slack, discord, ntfy, email, telegram }),
);
