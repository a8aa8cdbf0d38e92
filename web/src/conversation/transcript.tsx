/** Everything that was said and done in a conversation, in order. */
import { Settings2, Shrink } from "lucide-react";
import { type ReactNode, startTransition, useState } from "react";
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
import { Written } from "./written.tsx";
import "./transcript.css";

/** A long conversation opens with this many of its first entries, and of its last. */
const FIRST = 5;
const LAST = 50;

export function Transcript({ conversationId }: { conversationId: string }): ReactNode {
  const query = useRead("get_conversation", { conversation_id: conversationId });
  return <Loaded query={query}>{(conversation) => <Entries conversation={conversation} />}</Loaded>;
}

function Entries({ conversation }: { conversation: Conversation }): ReactNode {
  const { turn, messages } = conversation;
  const entries = timelineOf(conversation);
  // Fixed when it opens, so that nothing being read is folded away as the conversation grows.
  const [hidden, setHidden] = useState(entries.length > FIRST + 2 * LAST ? entries.length - FIRST - LAST : 0);
  const results = new Map(messages.map((message) => [message.call_id, message]));
  const item = (entry: Entry): ReactNode => (
    <Item key={entry.key} entry={entry} conversation={conversation} results={results} />
  );
  return (
    <div className="transcript stack">
      {conversation.more_cards && (
        <p className="note">
          Only the newest {conversation.cards.length} cards are shown. Each task's page has all of its runs.
        </p>
      )}
      {entries.slice(0, FIRST).map(item)}
      {hidden > 0 && (
        <button type="button" className="unfold" onClick={() => startTransition(() => setHidden(0))}>
          Show the {hidden.toLocaleString("en")} entries in between
        </button>
      )}
      {entries.slice(FIRST + hidden).map(item)}
      {turn?.status === "running" && <Written key={turn.turn_id} turnId={turn.turn_id} messages={messages} />}
    </div>
  );
}

interface Around {
  conversation: Conversation;
  /** By the id of their call. */
  results: Map<string | undefined, Message>;
}

function Item({ entry, conversation, results }: Around & { entry: Entry }): ReactNode {
  switch (entry.kind) {
    case "message":
      if (entry.message.role === "assistant")
        return <Reply message={entry.message} conversation={conversation} results={results} />;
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
      if (status === "cancelled") {
        return (
          <>
            <Written turnId={entry.turn.turn_id} messages={conversation.messages} />
            <p className="note">Stopped. {error}</p>
          </>
        );
      }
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

function Reply({ message, conversation, results }: Around & { message: Message }): ReactNode {
  const { text, tool_calls = [], tokens } = message;
  return (
    <div className="reply stack">
      <span className="unseen">Agent:</span>
      {text.trim() && (
        // An answer that was read as it was written must not fold once it is whole.
        <Folded text={text} lines={conversation.kind === "chat" ? 400 : 80}>
          {(shown) => <Markdown text={shown} />}
        </Folded>
      )}
      {tool_calls.map((call) => {
        const child = conversation.subagents.find(({ call_id }) => call_id === call.call_id);
        return (
          <ToolCall
            key={call.call_id}
            call={call}
            result={results.get(call.call_id)}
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
