/** Starts a chat, and lists the earlier ones. */
import { MessageSquare } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { useLocation } from "wouter";
import { DEMO_MODEL } from "../../../src/providers/demo.ts";
import { client } from "../api/client.ts";
import { useList, useRead } from "../api/queries.ts";
import { List, Row } from "../ui/list.tsx";
import { Page, Section } from "../ui/page.tsx";
import { Empty } from "../ui/states.tsx";
import { Relative } from "../ui/time.tsx";
import { Composer } from "./composer.tsx";

const EXAMPLES = [
  { label: "Set a reminder", text: "In 20 minutes, remind me to check the deployment." },
  { label: "Schedule a report", text: "Every weekday at 8:00, sum up the runs of the last day and what they cost." },
  { label: "Watch for failures", text: "Whenever one of my tasks fails, read its run and tell me what to change." },
  { label: "Ask what is next", text: "Which of my tasks fire in the next 24 hours?" },
];

/** The stand-in understands nothing else. */
const DEMO_EXAMPLES = [
  { label: "Schedule a task", text: '/create_task {"title": "Greeting", "prompt": "Say hello.", "run_at": "in 5s"}' },
  { label: "List my tasks", text: "/list_tasks" },
];

export function Chats(): ReactNode {
  const [, navigate] = useLocation();
  const chats = useList("list_conversations", { kind: "chat" });
  const demo = useRead("list_task_options", {}).data?.default_model === DEMO_MODEL;
  // Kept, so that trying again after a refused message opens no second chat.
  const opened = useRef<string>(undefined);

  async function send(text: string): Promise<void> {
    opened.current ??= (await client.call("create_conversation", {})).conversation_id;
    await client.call("post_message", { conversation_id: opened.current, text });
    navigate(`/chat/${opened.current}`);
  }

  return (
    <Page title="Chat" about="Say what you want done, and when. The results come back to the chat as cards.">
      <Composer id="new" placeholder="Start a new chat" send={send} examples={demo ? DEMO_EXAMPLES : EXAMPLES} />
      <Section title="Earlier chats">
        <List list={chats} empty={<Empty title="No chats yet">Write a message, or try an example.</Empty>}>
          {({ conversation_id: id, title, created_at }) => (
            <Row
              key={id}
              href={`/chat/${id}`}
              mark={<MessageSquare aria-hidden className="muted" />}
              title={title ?? "Empty chat"}
              aside={<Relative at={created_at} />}
            />
          )}
        </List>
      </Section>
    </Page>
  );
}
