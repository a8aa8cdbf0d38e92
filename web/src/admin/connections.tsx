/** What Rouse sends, and what it is sent. */
import type { ReactNode } from "react";
import { Entry } from "../account/parts.tsx";
import type { OutputOf } from "../api/client.ts";
import { LOOK_AGAIN, useChange, useRead } from "../api/queries.ts";
import { Counts } from "../events/webhooks.tsx";
import { Rows } from "../ui/list.tsx";
import { Section } from "../ui/page.tsx";
import { Empty, Loaded, Problem } from "../ui/states.tsx";
import "../events/events.css";

const listed = (names: string[]): string => (names.includes("*") ? "everyone" : names.join(", ") || "nobody");

export function Channels(): ReactNode {
  return (
    <Section title="Channels">
      <Loaded query={useRead("admin_list_channels", {})}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty title="No channels">
              Notices are seen only in Rouse. Add one under <code>channels</code> in rouse.yaml, and reload.
            </Empty>
          ) : (
            <Rows>
              {items.map((channel) => (
                <Channel key={channel.name} channel={channel} />
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Section>
  );
}

function Channel({ channel }: { channel: OutputOf<"admin_list_channels">["items"][number] }): ReactNode {
  const { name, kind, users, default_for, usable } = channel;
  const test = useChange("test_channel");
  const about = [
    kind,
    `open to ${listed(users ?? ["admins", ...default_for])}`,
    default_for.length > 0 && `the default for ${listed(default_for)}`,
    !usable && "only they can test it",
  ];
  return (
    <Entry
      title={name}
      detail={about.filter(Boolean).join(" · ")}
      actions={
        usable && (
          <button
            type="button"
            className="button"
            aria-label={`Send a test to ${name}`}
            onClick={() => test.mutate({ channel: name })}
          >
            {test.isPending ? "Sending…" : "Send a test"}
          </button>
        )
      }
    >
      <Problem error={test.error} />
      {test.data && (
        <p className={`note prose-text ${test.data.delivered ? "good" : "bad"}`} role="alert">
          {test.data.delivered ? "Delivered." : `Not delivered. ${test.data.error}`}
        </p>
      )}
    </Entry>
  );
}

export function Deliveries(): ReactNode {
  return (
    <Section title="Webhook deliveries">
      <Loaded query={useRead("admin_list_webhooks", {}, { every: LOOK_AGAIN })}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty title="No webhook sources">
              Add one under <code>webhooks</code> in rouse.yaml, and reload.
            </Empty>
          ) : (
            <ul className="rows entries panel">
              {items.map((source) => (
                <Counts key={source.name} source={source} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Section>
  );
}
