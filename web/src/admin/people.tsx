import { type ReactNode, useState } from "react";
import { Confirm, Entry, Secret, ShortForm } from "../account/parts.tsx";
import type { Team } from "../account/teams.ts";
import { client } from "../api/client.ts";
import { useChange, useList } from "../api/queries.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Select, Text, useTyped } from "../ui/form.tsx";
import { List } from "../ui/list.tsx";
import { Section } from "../ui/page.tsx";
import { Empty, Problem } from "../ui/states.tsx";

const NEW_USER = { name: "", role: "user" };
const NEW_TEAM = { name: "", members: "" };
const MEMBERS_HINT = "Users' names, with commas between them.";

const namesIn = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

function FirstToken({ of: { name, token } }: { of: { name: string; token: string } }): ReactNode {
  return <Secret label={`The token of ${name}`} value={token} hint="It is shown only once. They sign in with it." />;
}

export function Users(): ReactNode {
  const create = useChange("create_user");
  const enable = useChange("enable_user");
  const form = useTyped(NEW_USER, create);
  const add = (): void =>
    create.mutate(
      { name: form.values.name, admin: form.values.role === "admin" },
      { onSuccess: () => form.set(NEW_USER) },
    );
  return (
    <Section title="Users">
      <List list={useList("list_users", {})} empty={null}>
        {({ user_id, name, admin, disabled }) => (
          <Entry
            key={user_id}
            title={name}
            detail={`${admin ? "Admin" : "User"}${disabled ? ", disabled" : ""}`}
            actions={
              disabled ? (
                <button
                  type="button"
                  className="button"
                  aria-label={`Enable ${name}`}
                  onClick={() => enable.mutate({ user_id })}
                >
                  Enable
                </button>
              ) : (
                name !== "admin" && (
                  <Confirm verb="Disable" what={name} act={() => client.call("disable_user", { user_id })}>
                    Their tokens are revoked, their tasks are paused and their runs are cancelled.
                  </Confirm>
                )
              )
            }
          />
        )}
      </List>
      <Problem error={enable.error} />
      {enable.data && <FirstToken of={enable.data} />}
      <ShortForm action="Add user" change={create} onSubmit={add}>
        <Text form={form} name="name" label="Name" placeholder="ops" code />
        <Select form={form} name="role" label="Role" words={{ user: "User", admin: "Admin" }} />
      </ShortForm>
      {create.data && <FirstToken of={create.data} />}
    </Section>
  );
}

export function Teams(): ReactNode {
  const create = useChange("create_team");
  const form = useTyped(NEW_TEAM, create);
  const add = (): void =>
    create.mutate(
      { name: form.values.name, members: namesIn(form.values.members) },
      { onSuccess: () => form.set(NEW_TEAM) },
    );
  const empty = (
    <Empty title="No teams yet">A team owns tasks and goals, so that any member can look after them.</Empty>
  );
  return (
    <Section title="Teams">
      <List list={useList("list_teams", {})} empty={empty}>
        {(team) => <TeamEntry key={team.team_id} team={team} />}
      </List>
      <ShortForm action="Add team" change={create} onSubmit={add}>
        <Text form={form} name="name" label="Name" placeholder="platform" code />
        <Text form={form} name="members" label="Members" hint={MEMBERS_HINT} code />
      </ShortForm>
    </Section>
  );
}

function TeamEntry({ team }: { team: Team }): ReactNode {
  const { team_id, name, members } = team;
  const [adding, setAdding] = useState(false);
  return (
    <Entry
      title={name}
      detail={members.length === 0 && "No members"}
      actions={
        <button type="button" className="button" aria-label={`Add members to ${name}`} onClick={() => setAdding(true)}>
          Add members
        </button>
      }
    >
      {members.map((user_id) => (
        <div key={user_id} className="inline">
          <span className="about muted">{user_id}</span>
          <Confirm
            verb="Remove"
            what={`${user_id} from ${name}`}
            act={() => client.call("remove_team_member", { team_id, user_id })}
          >
            They lose all that the team owns, at once. The team keeps what they made for it.
          </Confirm>
        </div>
      ))}
      {adding && <AddMembers team={team} onClose={() => setAdding(false)} />}
    </Entry>
  );
}

function AddMembers({ team: { team_id, name }, onClose }: { team: Team; onClose(): void }): ReactNode {
  const add = useChange("add_team_members");
  // The dialog shows a refusal.
  const form = useTyped({ members: "" }, { ...add, error: null });
  return (
    <Dialog
      title={`Add members to ${name}`}
      action="Add"
      change={add}
      onSubmit={() => add.mutate({ team_id, members: namesIn(form.values.members) }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <Text form={form} name="members" label="Members" hint={MEMBERS_HINT} code />
    </Dialog>
  );
}
