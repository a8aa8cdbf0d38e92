/** Who asked, and for what. */
import type { ReactNode } from "react";
import { Link } from "wouter";
import { visible } from "../../../src/engine/waits/approvals/text.ts";

type Asking = Record<"task_id" | "conversation_id", string | null> & { title: string };

export function Asker({ of: { task_id, conversation_id, title } }: { of: Asking }): ReactNode {
  return <Link href={task_id ? `/tasks/${task_id}` : `/chat/${conversation_id}`}>{title}</Link>;
}

/** `host:example.com` as "the host example.com". */
export function Allowed({ what }: { what: string }): ReactNode {
  const [kind, ...rest] = what.split(":");
  return (
    <>
      the {kind === "command" ? "exact command" : kind} <code className="prose-text">{visible(rest.join(":"))}</code>
    </>
  );
}
