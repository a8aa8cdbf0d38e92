import { ArrowUp, Square } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useRef } from "react";
import { useAction } from "../api/queries.ts";
import { readDraft, useDraft } from "../ui/draft.ts";
import { Problem } from "../ui/states.tsx";

interface ComposerProps {
  id: string;
  placeholder: string;
  send(text: string): Promise<void>;
  /** Given while the agent is at work, when nothing can be sent. */
  stop?(): void;
  examples?: { label: string; text: string }[];
}

export function Composer({ id, placeholder, send, stop, examples }: ComposerProps): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const name = `message:${id}`;
  const [draft, write] = useDraft<string>(name, "");
  const sending = useAction(async (text: string) => {
    await send(text);
    // What was typed while it was on its way stays.
    write((readDraft<string>(name) ?? "").replace(text, ""));
  });
  const ready = draft.trim() !== "" && !sending.isPending && !stop;
  const submit = (event: { preventDefault(): void }): void => {
    event.preventDefault();
    if (ready) sending.mutate(draft);
    box.current?.focus();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    // Safari ends a composition before the Enter that confirms it, and marks that key only by its code.
    const composing = event.nativeEvent.isComposing || event.keyCode === 229;
    if (event.key === "Enter" && !event.shiftKey && !composing) submit(event);
  };
  return (
    <form className="stack" onSubmit={submit}>
      <Problem error={sending.error} />
      <div className="composer">
        <textarea
          ref={box}
          aria-label="Message"
          placeholder={placeholder}
          enterKeyHint="send"
          // biome-ignore lint/a11y/noAutofocus: typing is what the page is for; on a phone the keyboard would cover it
          autoFocus={matchMedia("(pointer: fine)").matches}
          value={draft}
          onChange={(event) => write(event.target.value)}
          onKeyDown={onKeyDown}
        />
        {stop ? (
          <button key="stop" type="button" className="button" onClick={stop}>
            <Square aria-hidden /> Stop
          </button>
        ) : (
          <button key="send" type="submit" className="button primary" disabled={!ready}>
            <ArrowUp aria-hidden /> Send
          </button>
        )}
      </div>
      {examples && (
        <div className="inline">
          {examples.map(({ label, text }) => (
            <button
              key={label}
              type="button"
              className="button small"
              onClick={() => {
                write(text);
                box.current?.focus();
              }}
            >
              {label}
            </button>
          ))}
        </div>
      )}
    </form>
  );
}
