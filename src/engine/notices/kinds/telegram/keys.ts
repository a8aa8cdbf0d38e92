/** A Telegram channel in the config. */
import { z } from "zod";

export const keys = z.object({
  token: z
    .string()
    // In Telegram's addresses, the token follows this word.
    .overwrite((token) => token.trim().replace(/^bot(?=\d)/i, ""))
    .regex(/^\d+:[\w-]+$/, { error: "must be the token that BotFather gave: digits, a colon and then letters" }),
  chat_id: z
    .string()
    .trim()
    .regex(/^(-?\d+|@\w+)$/, { error: "must be a chat's number, such as -1001234, or a public group's @name" })
    .optional(),
  api_url: z
    .string()
    .overwrite((url) => url.replace(/\/+$/, ""))
    .default("https://api.telegram.org"),
});

export type Keys = z.output<typeof keys>;
