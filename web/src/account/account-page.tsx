import type { ReactNode } from "react";
import { Link } from "wouter";
import type { User } from "../api/client.ts";
import { useChange, useRead } from "../api/queries.ts";
import { baseAddress, kbOf } from "../knowledge/addresses.ts";
import { Text, useTyped } from "../ui/form.tsx";
import { Rows } from "../ui/list.tsx";
import { Page, Section } from "../ui/page.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { VIEWER_ZONE } from "../ui/time.tsx";
import { Links } from "./links.tsx";
import { Entry, ShortForm } from "./parts.tsx";
import { useTeams } from "./teams.ts";
import { Tokens } from "./tokens.tsx";

const ZONES = Intl.supportedValuesOf("timeZone");

export default function AccountPage(): ReactNode {
  const me = useRead("get_me", {});
  return (
    <Page title="Account" about={me.data && `${me.data.name}${me.data.admin ? ", an admin" : ""}`}>
      <div className="columns">
        <div className="page">
          <Loaded query={me}>{(user) => <Zone user={user} />}</Loaded>
          <Teams />
          <Links />
        </div>
        <Tokens />
      </div>
    </Page>
  );
}

function Zone({ user }: { user: User }): ReactNode {
  const save = useChange("update_me");
  const form = useTyped({ timezone: user.timezone ?? "" }, save);
  const { timezone } = form.values;
  return (
    <Section title="Time zone">
      <ShortForm action="Save" change={save} onSubmit={() => save.mutate({ timezone: timezone.trim() || null })}>
        <Text
          form={form}
          name="timezone"
          label="Your time zone"
          hint="For your new tasks, chats and reports. Existing tasks keep theirs. Leave it empty for the server's."
          suggestions={ZONES}
        />
        {timezone !== VIEWER_ZONE && (
          <button type="button" className="unfold" onClick={() => form.set({ timezone: VIEWER_ZONE })}>
            Use this browser's: {VIEWER_ZONE}
          </button>
        )}
      </ShortForm>
      <div role="status">
        {save.data && <p className="note good">Saved: {save.data.timezone ?? "the server's zone"}.</p>}
      </div>
    </Section>
  );
}

function Teams(): ReactNode {
  return (
    <Section title="Your teams">
      <Loaded query={useTeams()}>
        {(teams) =>
          teams.length === 0 ? (
            <Empty title="You are in no team">An admin can add you to one.</Empty>
          ) : (
            <Rows>
              {teams.map(({ name, members }) => (
                <Entry
                  key={name}
                  title={name}
                  detail={members.join(", ")}
                  actions={<Link href={baseAddress(kbOf(name))}>Its knowledge</Link>}
                />
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Section>
  );
}
