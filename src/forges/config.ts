/** The `forges` key: its schema, and the rules between its values. */

import { createPrivateKey } from "node:crypto";
import { z } from "zod";
import { problemAt } from "../base/input/validate.ts";
import { defineSection } from "../config/section.ts";
import type { ForgeConfig } from "./kind.ts";
import { KINDS } from "./kinds/index.ts";
import { formsOf } from "./remote.ts";

const AUTHOR = /^([^<>\p{Cc}]*[^<>\s])\s*<([^<>\s@]+@[^<>\s@]+)>$/u;

const forgeSchema = z.strictObject({
  kind: z.enum([...KINDS.keys()]).describe("Which forge it is. Forgejo is `gitea`."),
  url: z
    .url({ protocol: /^https?$/, error: "must be an address that starts with http:// or https://" })
    .optional()
    .meta({ examples: ["https://git.example.com"] })
    .describe("The address of its web pages. The kind `gitea` requires it. Default: github.com or gitlab.com."),
  token: z
    .string()
    .trim()
    .regex(/^[!-~]+$/, { error: "must be the token alone, with no space or line break in it" })
    .optional()
    .describe("An access token. It is required, except for a GitHub App."),
  app_id: z
    .string()
    .trim()
    .regex(/^[\w.]+$/, { error: "must be the App's ID or its client ID" })
    .optional()
    .meta({ examples: ["123456"] })
    .describe("A GitHub App's ID or client ID."),
  private_key: z.string().optional().describe("The text of the App's `.pem` file. It is required with `app_id`."),
  author: z
    .string()
    .trim()
    .regex(AUTHOR, { error: "must be a name, and then an address in angle brackets" })
    .default("Rouse <rouse@noreply.invalid>")
    .meta({ examples: ["Rouse <rouse@example.com>"] })
    .describe("The author of Rouse's commits: a name and a mail address."),
});

type Entry = z.output<typeof forgeSchema>;
type Refuse = (key: keyof Entry, fault: string) => void;

declare module "../config/config.ts" {
  interface Config {
    forges: Record<string, ForgeConfig>;
  }
}

export const forgesSection = defineSection({
  key: "forges",
  schema: z
    .record(
      z.string().regex(/^[a-z][a-z0-9_-]{0,63}$/, {
        error: "a forge's name is a small letter, then up to 63 small letters, digits, _ or -.",
      }),
      forgeSchema.meta({ examples: [{ kind: "github", token: "..." }] }),
    )
    .default({})
    .describe(
      "Rouse's logins on code hosts. A name is a small letter, then up to 63 small letters, digits, `_` or `-`.",
    ),
  resolve(listed, { problems }) {
    const forges = Object.entries(listed).map(([name, entry]): [string, ForgeConfig] => {
      const refuse: Refuse = (key, fault) => problems.push(problemAt(["forges", name, key], fault));
      const [, author = "", email = ""] = AUTHOR.exec(entry.author) ?? [];
      const [url, login] = [urlOf(entry, refuse), loginOf(entry, refuse)];
      return [name, { name, kind: entry.kind, url, login, author: { name: author, email } }];
    });
    return Object.fromEntries(forges);
  },
  secrets: (forges) =>
    Object.values(forges).flatMap(({ login }) => ("token" in login ? formsOf(login.token) : [login.privateKey])),
  hides: (path) => path.length <= 2,
});

function urlOf({ kind, url = KINDS.get(kind)?.url }: Entry, refuse: Refuse): string {
  if (url === undefined) {
    refuse("url", `is required for the kind ${kind}. Example: https://git.example.com`);
    return "";
  }
  const { origin, pathname, username, password } = new URL(url);
  if (username || password) refuse("url", "must not hold a login. Give the token under token.");
  // People often give the API's address.
  const site = origin.replace("//api.github.com", "//github.com");
  return site + pathname.replace(/(\/api\/v\d)?\/*$/, "");
}

function loginOf({ kind, token, app_id, private_key }: Entry, refuse: Refuse): ForgeConfig["login"] {
  const hasApps = KINDS.get(kind)?.hasApps;
  if (app_id === undefined && private_key === undefined) {
    if (!token) refuse("token", hasApps ? "is required, unless app_id and private_key are given." : "is required.");
    return { token: token ?? "" };
  }
  const privateKey = asPem(private_key ?? "");
  if (!hasApps) refuse(app_id ? "app_id" : "private_key", `is for a GitHub App. The kind ${kind} takes a token.`);
  else if (token) refuse("token", "cannot be given with app_id and private_key. Keep one way to log in.");
  else if (!app_id) refuse("app_id", "is required with private_key.");
  else if (!isRsaKey(privateKey))
    refuse("private_key", `must be the text of the App's .pem file. Example: "\${file:/etc/rouse/app.pem}"`);
  return { appId: app_id ?? "", privateKey };
}

/** On its way through a variable or a folded YAML value, a key's line ends often become spaces or a written \n. */
function asPem(text: string): string {
  const [, begin, body, end] = /(-----BEGIN [A-Z ]+-----)(.*?)(-----END [A-Z ]+-----)/s.exec(text) ?? [];
  return body ? [begin, ...body.split(/(?:\s|\\[rn])+/).filter(Boolean), end].join("\n") : text;
}

function isRsaKey(pem: string): boolean {
  try {
    return createPrivateKey(pem).asymmetricKeyType === "rsa";
  } catch {
    return false;
  }
}
