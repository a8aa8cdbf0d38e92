import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { spendClick } from "../api/double-click.ts";
import { Problem } from "./states.tsx";

interface DialogProps {
  title: string;
  /** The words on the button that goes ahead. */
  action: string;
  danger?: boolean;
  change: { error: Error | null; isPending: boolean };
  onSubmit(): void;
  onClose(): void;
  children: ReactNode;
}

/** A question that is open for as long as it is rendered. The browser holds the focus in it, and closes it on Escape. */
export function Dialog({ title, action, danger, change, onSubmit, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    spendClick();
    // Removing it while it is open would not give the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={({ currentTarget }) => currentTarget.open || onClose()}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        <h2 id={id}>{title}</h2>
        {children}
        <Problem error={change.error} />
        <div className="inline spread">
          <button type="button" className="button" onClick={() => dialog.current?.close()}>
            Go back
          </button>
          <button type="submit" className={`button ${danger ? "danger" : "primary"}`} disabled={change.isPending}>
            {action}
          </button>
        </div>
      </form>
    </dialog>
  );
}
