/** Everything that was said and done in a conversation, in order. */
import { Settings2, Shrink } from "lucide-react";
import type { ReactNode } from "react";
import { formatCost, tokensInWords } from "../../../src/engine/usage/token-text.ts";
import { useRead } from "../api/queries.ts";
import { Loaded } from "../ui/states.tsx";
import { inWords } from "../ui/status.tsx";
import { formatTime } from "../ui/time.tsx";
import { Drawer, Folded, Prose } from "./folded.tsx";
import { Markdown } from "./markdown.tsx";
import { RunCard } from "./run-card.tsx";
import { type Conversation, type Entry, type Message, timelineOf } from "./timeline.ts";
import { ToolCall } from "./tool-call.tsx";
import "./transcript.css";

export function Transcript({ conversationId }: { conversationId: string }): ReactNode {
  const query = useRead("get_conversation", { conversation_id: conversationId });
  return (
    <Loaded query={query}>
      {(conversation) => (
        <div className="transcript stack">
          {conversation.more_cards && (
            <p className="note">
              Only the newest {conversation.cards.length} cards are shown. Each task's page has all of its runs.
            </p>
          )}
          {timelineOf(conversation).map((entry) => (
            <Item key={entry.key} entry={entry} conversation={conversation} />
          ))}
        </div>
      )}
    </Loaded>
  );
}

function Item({ entry, conversation }: { entry: Entry; conversation: Conversation }): ReactNode {
  switch (entry.kind) {
    case "message":
      if (entry.message.role === "assistant") return <Reply message={entry.message} conversation={conversation} />;
      return <Request message={entry.message} />;
    case "card":
      return <RunCard card={entry.card} own={entry.card.run_id === conversation.run_id} />;
    case "system":
      return <Aside icon={<Settings2 aria-hidden />} title="System prompt" text={entry.text} />;
    case "briefing":
      return <Aside icon={<Settings2 aria-hidden />} title="Briefing from Rouse" text={entry.text} />;
    case "summary":
      return <Aside icon={<Shrink aria-hidden />} title="The model gets a summary of the above" text={entry.text} />;
    case "ending": {
      const { status, error_kind, error } = entry.turn;
      if (status === "cancelled") return <p className="note">Stopped. {error}</p>;
      return (
        <p className="note bad prose-text">
          <strong>Failed ({inWords(error_kind ?? "internal").toLowerCase()}).</strong> {error}
        </p>
      );
    }
  }
}

function Aside({ icon, title, text }: { icon: ReactNode; title: string; text: string }): ReactNode {
  const summary = (
    <span className="card-line muted">
      {icon} {title}
    </span>
  );
  return (
    <Drawer summary={summary}>
      <p className="prose-text">{text}</p>
    </Drawer>
  );
}

function Request({ message: { text, notice, created_at } }: { message: Message }): ReactNode {
  if (notice) return <p className="note warn prose-text">Rouse told the agent: {text}</p>;
  return (
    <div className="request stack" title={formatTime(created_at)}>
      <span className="unseen">Request:</span>
      <Prose text={text} />
    </div>
  );
}

function Reply({ message, conversation }: { message: Message; conversation: Conversation }): ReactNode {
  const { text, tool_calls = [], tokens } = message;
  return (
    <div className="reply stack">
      <span className="unseen">Agent:</span>
      {text.trim() && (
        <Folded text={text} lines={80}>
          {(shown) => <Markdown text={shown} />}
        </Folded>
      )}
      {tool_calls.map((call) => {
        const child = conversation.subagents.find(({ call_id }) => call_id === call.call_id);
        return (
          <ToolCall
            key={call.call_id}
            call={call}
            result={conversation.messages.find(({ call_id }) => call_id === call.call_id)}
            parked={Boolean(conversation.turn?.waiting_on)}
            subagent={child && <Transcript conversationId={child.conversation_id} />}
          />
        );
      })}
      {tokens && (
        <p className="spent muted">
          Tokens: {tokensInWords(tokens)}
          {tokens.cost_usd !== null && ` · ${formatCost(tokens.cost_usd)}`}
        </p>
      )}
    </div>
  );
}
