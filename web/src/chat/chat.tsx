/** A chat, or a run's conversation, which goes on as one once the run has finished. */
import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { client } from "../api/client.ts";
import { queries, useChange, useRead } from "../api/queries.ts";
import { PendingApproval } from "../conversation/pending-approval.tsx";
import type { Conversation } from "../conversation/timeline.ts";
import { Transcript } from "../conversation/transcript.tsx";
import { Page } from "../ui/page.tsx";
import { Loaded, Problem } from "../ui/states.tsx";
import { ChatActions } from "./actions.tsx";
import { Composer } from "./composer.tsx";
import { useFollowEnd } from "./follow-end.ts";

export function Chat({ id }: { id: string }): ReactNode {
  const query = useRead("get_conversation", { conversation_id: id });
  const { title, run_id, parent_conversation_id: parent } = query.data ?? {};
  let back = { href: "/chat", label: "Chats" };
  if (run_id) back = { href: `/runs/${run_id}`, label: "The run" };
  if (parent) back = { href: `/chat/${parent}`, label: "The conversation that spawned it" };
  return (
    <Page
      title={title ?? "Chat"}
      back={back}
      actions={query.data?.kind === "chat" && <ChatActions chat={query.data} />}
    >
      <Loaded query={query}>{(conversation) => <Talk conversation={conversation} />}</Loaded>
    </Page>
  );
}

function Talk({ conversation }: { conversation: Conversation }): ReactNode {
  const { conversation_id, kind, run_id, turn, turns } = conversation;
  const stopping = useChange("cancel_turn");
  const goToEnd = useFollowEnd();
  const running = turn?.status === "running";
  const runUnfinished = kind === "run" && (turns[0]?.status ?? "running") === "running";

  async function send(text: string): Promise<void> {
    stopping.reset();
    await client.call("post_message", { conversation_id, text });
    void queries.invalidateQueries({ queryKey: ["get_conversation"] });
    goToEnd();
  }

  return (
    <div className="talk">
      <div className="stack">
        <div role="log" aria-label="Messages">
          <Transcript conversationId={conversation_id} />
        </div>
        {turn?.waiting_on && <PendingApproval key={turn.waiting_on} id={turn.waiting_on} />}
        <p role="status" className="inline muted">
          {running && !turn.waiting_on && (
            <>
              <LoaderCircle aria-hidden /> The agent is working…
            </>
          )}
        </p>
      </div>
      <div className="dock stack">
        <Problem error={stopping.error} />
        {kind === "subagent" && <p className="note">A subagent's conversation can only be read.</p>}
        {runUnfinished && (
          <p className="note">
            You can reply once <Link href={`/runs/${run_id}`}>the run</Link> has run and finished.
          </p>
        )}
        {kind !== "subagent" && !runUnfinished && (
          <Composer
            id={conversation_id}
            placeholder={kind === "run" ? "Ask about this run" : "Write a message"}
            send={send}
            stop={running ? () => stopping.mutate({ conversation_id }) : undefined}
          />
        )}
      </div>
    </div>
  );
}
