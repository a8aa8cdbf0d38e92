import type { ReactNode } from "react";
import { SERVER_URL } from "../api/base.ts";
import { client } from "../api/client.ts";
import { useChange, useList, useRead } from "../api/queries.ts";
import { Select, Text, useTyped } from "../ui/form.tsx";
import { List } from "../ui/list.tsx";
import { Section } from "../ui/page.tsx";
import { Empty } from "../ui/states.tsx";
import { formatTime } from "../ui/time.tsx";
import { Confirm, Entry, Secret, ShortForm } from "./parts.tsx";

const BLANK = { name: "", expires_at: "", profile: "" };

export function Tokens(): ReactNode {
  return (
    <Section title="Tokens">
      <List list={useList("list_tokens", {})} empty={<Empty title="No tokens" />}>
        {({ token_id, name, profile, created_at, expires_at }) => (
          <Entry
            key={token_id}
            title={name || "Unnamed"}
            detail={[
              `Made ${formatTime(created_at)}`,
              expires_at && `ends ${formatTime(expires_at)}`,
              profile && `for an agent, as ${profile}`,
            ]
              .filter(Boolean)
              .join(" · ")}
            actions={
              <Confirm verb="Revoke" what={name || "this token"} act={() => client.call("revoke_token", { token_id })}>
                It stops working at once. Any browser that signed in with it is signed out, which may be this one.
              </Confirm>
            }
          />
        )}
      </List>
      <NewToken />
    </Section>
  );
}

function NewToken(): ReactNode {
  const create = useChange("create_token");
  const form = useTyped(BLANK, create);
  const profiles = useRead("list_task_options", {}).data?.profiles ?? [];
  const { name, expires_at, profile } = form.values;
  const fields = {
    name: name.trim() || undefined,
    expires_at: expires_at.trim() || undefined,
    ...(profile && { agent: true, profile }),
  };
  return (
    <>
      <ShortForm
        action="Create token"
        change={create}
        onSubmit={() => create.mutate(fields, { onSuccess: () => form.set(BLANK) })}
      >
        <Text form={form} name="name" label="What it is for" placeholder="laptop" />
        <Text form={form} name="expires_at" label="Ends" hint="Optional, such as “in 90 days”." />
        <Select
          form={form}
          name="profile"
          label="Who uses it"
          words={{ "": "Me", ...Object.fromEntries(profiles.map(({ name }) => [name, `An agent, as ${name}`])) }}
        />
      </ShortForm>
      {create.data && (
        <Secret
          label="Your new token"
          value={create.data.token}
          hint={`It is shown only once.${create.data.agent ? "" : ` For the command line, paste it into: rouse login ${SERVER_URL}`}`}
        />
      )}
    </>
  );
}
