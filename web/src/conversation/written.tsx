import { type ReactNode, useDeferredValue } from "react";
import { useWritten } from "../api/written.ts";
import { Markdown } from "./markdown.tsx";
import type { Message } from "./timeline.ts";

/** An answer that is being written, until its message has come. */
export function Written({ turnId, messages }: { turnId: string; messages: Message[] }): ReactNode {
  const written = useDeferredValue(useWritten(turnId));
  const saved = messages.filter(({ turn_id, role }) => turn_id === turnId && role === "assistant").length;
  if (!written?.text || written.step < saved) return null;
  return (
    // A screen reader gets the whole message, once.
    <div className="reply written" aria-live="off">
      <Markdown text={written.text} />
    </div>
  );
}
