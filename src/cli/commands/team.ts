/** `rouse team`. */
import type { Command } from "commander";
import type { OutputOf } from "../../client/client.ts";
import { define, pageFlags, showPage, unchecked } from "../define.ts";

type Team = OutputOf<"create_team">;

export const teamFlag = { team: ["team", "only this team's"] } as const;

function showTeam({ name, members }: Team): string {
  return members.length > 0 ? `The members of ${name}: ${members.join(", ")}.` : `The team ${name} has no members.`;
}

export function teamCommands(program: Command): void {
  const team = program.command("team").description("list your teams, and manage teams (for admins)");

  define(team, "create <name> [users...]", {
    description: "add a team, with its first members",
    run: ({ client, argument: name, more: members }) => client.call("create_team", { name, members }),
    show: showTeam,
  });

  define(team, "add <team> <users...>", {
    description: "add users to a team",
    run: ({ client, argument: team_id, more: members }) => client.call("add_team_members", { team_id, members }),
    show: showTeam,
  });

  define(team, "remove <team> <user>", {
    description: "take a user out of a team",
    run: ({ client, argument: team_id, more: [user_id = ""] }) =>
      client.call("remove_team_member", { team_id, user_id }),
    show: showTeam,
  });

  define(team, "list", {
    description: "list your teams; an admin gets every team",
    flags: pageFlags,
    run: ({ client, flags }) => client.call("list_teams", unchecked(flags)),
    show: showPage<Team>("teams", {
      id: ({ team_id }) => team_id,
      name: ({ name }) => name,
      members: ({ members }) => members.join(", "),
    }),
  });
}
