/** A Telegram channel in the config. */
import { z } from "zod";

export const keys = z.object({
  token: z
    .string()
    // In Telegram's addresses, the token follows this word.
    .overwrite((token) => token.trim().replace(/^bot(?=\d)/i, ""))
    .regex(/^\d+:[\w-]+$/, { error: "must be the token that BotFather gave: digits, a colon and then letters" })
    .describe("The bot's token, from BotFather."),
  chat_id: z
    .string()
    .trim()
    .regex(/^(-?\d+|@\w+)$/, { error: "must be a chat's number, such as -1001234, or a public group's @name" })
    .optional()
    .describe("The group that gets its notices, as a number or `@name`. Default: direct messages."),
  api_url: z
    .string()
    .overwrite((url) => url.replace(/\/+$/, ""))
    .default("https://api.telegram.org")
    .describe("A Bot API server of your own."),
});

export type Keys = z.output<typeof keys>;
