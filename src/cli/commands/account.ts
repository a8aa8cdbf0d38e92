/** `rouse login`, `rouse token` and `rouse user`. */
import type { Command } from "commander";
import type { OutputOf } from "../../client/client.ts";
import { connect, serverUrl } from "../connect.ts";
import { define, pageFlags, report, showPage, unchecked } from "../define.ts";
import { findToken, findUser } from "../find.ts";
import { checkToken, loginFile, saveLogin } from "../home.ts";
import { askSecret, readText } from "../input.ts";
import { time } from "../layout.ts";
import { note } from "../output.ts";
import { configOption } from "./server.ts";

/** The token alone is the result, so that a script can capture it. */
function showToken(what: string, token: string): string {
  note(`${what} The token is shown only this once:`);
  return token;
}

export function loginCommand(program: Command): void {
  program
    .command("login <url>")
    .description("point commands at a server; the token is asked for, or read from standard input")
    .option("--token <token>", "the token, where it may show in your shell's history")
    .action(async (address: string, options: { token?: string }, command: Command) => {
      const url = serverUrl(address, "The URL");
      const typed = options.token ?? (await (process.stdin.isTTY ? askSecret("Token: ") : readText("-", "token")));
      const token = checkToken(typed.trim(), "The token");
      const me = await connect({ url, token }).call("get_me", {});
      saveLogin({ url, token });
      report(command, me, `Signed in to ${url} as ${me.name}. Saved in ${loginFile()}.`);
    });
}

export function meCommand(program: Command): void {
  define(program, "me", {
    description: "show who you are, or set your time zone",
    flags: { timezone: ["zone", 'for your new tasks, chats and reports, such as Europe/Berlin, or "default"'] },
    run: ({ client, flags: { timezone } }) =>
      timezone === undefined
        ? client.call("get_me", {})
        : client.call("update_me", { timezone: timezone.trim().toLowerCase() === "default" ? null : timezone }),
    show: ({ name, admin, timezone }) =>
      `You are ${name}${admin ? ", an admin" : ""}. Your time zone is ${timezone ?? "the server's default"}.`,
  });
}

export function tokenCommands(program: Command): void {
  const token = program.command("token").description("manage your tokens");

  define(token, "create", {
    description: "create a token",
    flags: {
      name: ["text", "what it is for"],
      agent: [null, "make it an agent's, which reaches only tools"],
      profile: ["name", "the agent's access profile (default: standard)"],
      expires_at: ["time", 'when it stops working, such as "in 90 days" (default: never)'],
    },
    run: ({ client, flags }) => client.call("create_token", flags),
    show: ({ token_id, token }) => showToken(`Created ${token_id}.`, token),
  });

  define(token, "list", {
    description: "list your tokens",
    flags: pageFlags,
    run: ({ client, flags }) => client.call("list_tokens", unchecked(flags)),
    show: showPage<OutputOf<"revoke_token">>("tokens", {
      id: ({ token_id }) => token_id,
      name: ({ name }) => name,
      for: ({ profile }) => (profile ? `an agent (${profile})` : "you"),
      created: ({ created_at }) => time(created_at),
      expires: ({ expires_at }) => expires_at && time(expires_at),
    }),
  });

  define(token, "revoke <token>", {
    description: "revoke a token, by its id or name",
    run: async ({ client, argument }) => client.call("revoke_token", { token_id: await findToken(client, argument) }),
    show: ({ token_id }) => `Revoked ${token_id}.`,
  });

  token
    .command("reset-admin")
    .description("on the server's machine: revoke all of admin's tokens, and issue a new one")
    .addOption(configOption())
    .action(async ({ config }, command: Command) => {
      const login = await (await import("../server/recovery.ts")).resetAdmin(config);
      report(command, login, login.token);
      note(`This is admin's only token now.${login.url ? ` It is saved in ${loginFile()}.` : ""}`);
    });
}

export function userCommands(program: Command): void {
  const user = program.command("user").description("manage users (for admins)");

  define(user, "create [name]", {
    description: "add a user, and print their first token",
    flags: { name: ["name", "the same as the argument"], admin: [null, "let them manage users"] },
    run: ({ client, argument, flags }) => client.call("create_user", { name: argument, ...flags }),
    show: ({ name, user_id, token }) => showToken(`Added ${name} (${user_id}).`, token),
  });

  define(user, "list", {
    description: "list every user",
    flags: pageFlags,
    run: ({ client, flags }) => client.call("list_users", unchecked(flags)),
    show: showPage<OutputOf<"get_me">>("users", {
      id: ({ user_id }) => user_id,
      name: ({ name }) => name,
      admin: ({ admin }) => admin,
      disabled: ({ disabled }) => disabled,
      created: ({ created_at }) => time(created_at),
    }),
  });

  define(user, "identities", {
    description: "list everyone who uses single sign-on",
    flags: pageFlags,
    run: ({ client, flags }) => client.call("list_identities", unchecked(flags)),
    show: showPage<OutputOf<"bind_user">>("identities", {
      user: ({ name }) => name,
      subject: ({ subject }) => subject,
      email: ({ email }) => email,
      "signed in": ({ signed_in_at }) => signed_in_at && time(signed_in_at),
    }),
  });

  define(user, "bind <user> <subject>", {
    description: "make a person's single sign-on lead to an existing user",
    flags: { issuer: ["url", "the provider (default: the one in the config)"] },
    run: async ({ client, argument, more: [subject = ""], flags }) =>
      client.call("bind_user", { user_id: await findUser(client, argument), subject, ...flags }),
    show: ({ name, subject }) => `${subject} signs in as ${name} from now on.`,
  });

  define(user, "unbind <user>", {
    description: "end a user's single sign-on, so that their tokens no longer lapse",
    run: async ({ client, argument }) => client.call("unbind_user", { user_id: await findUser(client, argument) }),
    show: ({ name }) => `${name} no longer has single sign-on.`,
  });

  define(user, "disable <user>", {
    description: "revoke a user's tokens, pause their tasks and cancel their runs",
    run: async ({ client, argument }) => client.call("disable_user", { user_id: await findUser(client, argument) }),
    show: ({ name }) => `Disabled ${name}.`,
  });

  define(user, "enable <user>", {
    description: "let a disabled user back in, and print their new token",
    run: async ({ client, argument }) => client.call("enable_user", { user_id: await findUser(client, argument) }),
    show: ({ name, token }) => showToken(`Enabled ${name}. Their tasks stay paused.`, token),
  });
}
