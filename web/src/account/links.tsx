import type { ReactNode } from "react";
import { client } from "../api/client.ts";
import { useChange, useList, useLookAgain } from "../api/queries.ts";
import { List } from "../ui/list.tsx";
import { Section } from "../ui/page.tsx";
import { Empty, Problem } from "../ui/states.tsx";
import { inWords } from "../ui/status.tsx";
import { formatTime } from "../ui/time.tsx";
import { Confirm, Entry, Secret } from "./parts.tsx";

export function Links(): ReactNode {
  const create = useChange("create_link_code");
  useLookAgain("list_links", create.isSuccess);
  const empty = (
    <Empty title="No account is linked">Link one to approve, answer and chat from Telegram or Slack.</Empty>
  );
  return (
    <Section title="Chat apps">
      <List list={useList("list_links", {})} empty={empty}>
        {({ link_id, kind, account_name, created_at }) => (
          <Entry
            key={link_id}
            title={account_name}
            detail={`${inWords(kind)} · linked ${formatTime(created_at)}`}
            actions={
              <Confirm verb="Unlink" what={account_name} act={() => client.call("remove_link", { link_id })}>
                That account can then decide nothing, and gets no more direct messages.
              </Confirm>
            }
          />
        )}
      </List>
      <div className="inline">
        <button type="button" className="button" onClick={() => create.mutate({})}>
          Get a link code
        </button>
      </div>
      <Problem error={create.error} />
      {create.data && (
        <Secret
          label="Send this to the bot, in a direct message"
          value={`link ${create.data.code}`}
          hint={`It works once, until ${formatTime(create.data.expires_at)}.`}
        />
      )}
    </Section>
  );
}
