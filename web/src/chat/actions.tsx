/** Renaming and deleting a chat. */
import { Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { useChange } from "../api/queries.ts";
import type { Conversation } from "../conversation/timeline.ts";
import { Dialog } from "../ui/dialog.tsx";
import { dropDraft } from "../ui/draft.ts";
import { Text, useTyped } from "../ui/form.tsx";

interface AskingProps {
  chat: Conversation;
  onClose(): void;
}

export function ChatActions({ chat }: { chat: Conversation }): ReactNode {
  const [asking, setAsking] = useState<"rename" | "delete">();
  const onClose = (): void => setAsking(undefined);
  return (
    <>
      <button type="button" className="button" onClick={() => setAsking("rename")}>
        <Pencil aria-hidden /> Rename…
      </button>
      <button type="button" className="button danger" onClick={() => setAsking("delete")}>
        <Trash2 aria-hidden /> Delete…
      </button>
      {asking === "rename" && <Rename chat={chat} onClose={onClose} />}
      {asking === "delete" && <Delete chat={chat} onClose={onClose} />}
    </>
  );
}

function Rename({ chat: { conversation_id, title }, onClose }: AskingProps): ReactNode {
  const change = useChange("update_conversation");
  const form = useTyped({ title: title ?? "" }, change);
  return (
    <Dialog
      title="Rename this chat"
      action="Rename"
      change={change}
      onSubmit={() => change.mutate({ conversation_id, ...form.values }, { onSuccess: onClose })}
      onClose={onClose}
    >
      {/* The dialog shows a refusal itself. */}
      <Text form={{ ...form, error: null }} name="title" label="Title" />
    </Dialog>
  );
}

function Delete({ chat: { conversation_id }, onClose }: AskingProps): ReactNode {
  const [, navigate] = useLocation();
  const change = useChange("delete_conversation");
  const onSuccess = (): void => {
    dropDraft(`message:${conversation_id}`);
    navigate("/chat", { replace: true });
  };
  return (
    <Dialog
      title="Delete this chat?"
      action="Delete the chat"
      danger
      change={change}
      onSubmit={() => change.mutate({ conversation_id }, { onSuccess })}
      onClose={onClose}
    >
      <p>Its messages are gone for good. Tasks that were made in it go on.</p>
    </Dialog>
  );
}
