import { type ReactNode, useId } from "react";
import { useLabel, withLabels } from "./labels.ts";

export interface ControlProps {
  id: string;
  "aria-describedby": string | undefined;
  "aria-invalid": boolean;
}

interface FieldProps {
  label: string;
  /** The API's name for it, which errors then give as the label. */
  name?: string;
  hint?: ReactNode;
  error?: string;
  children(props: ControlProps): ReactNode;
}

/** A control with its label, and under it the server's complaint or else a hint. */
export function Field({ label, name, hint, error, children }: FieldProps): ReactNode {
  const id = useId();
  useLabel(name, label);
  const noteId = error || hint ? `${id}-note` : undefined;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": noteId, "aria-invalid": Boolean(error) })}
      {noteId && (
        <p id={noteId} className={error ? "small error" : "small muted"} role={error ? "alert" : undefined}>
          {error ? withLabels(error, { name, label }) : hint}
        </p>
      )}
    </div>
  );
}
