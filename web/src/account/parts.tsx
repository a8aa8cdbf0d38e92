/** What the account's page and the admin's are made of. */
import { type ReactNode, useState } from "react";
import { useAction } from "../api/queries.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Field } from "../ui/field.tsx";
import { useRefusal } from "../ui/form.tsx";
import { Problem } from "../ui/states.tsx";
import "./parts.css";

interface EntryProps {
  mark?: ReactNode;
  title: ReactNode;
  detail?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A row of a list, for a thing that has no page of its own. */
export function Entry({ mark, title, detail, actions, children }: EntryProps): ReactNode {
  return (
    <li className="entry stack">
      <div className="inline">
        {mark}
        <div className="about">
          <strong>{title}</strong>
          {detail && <div className="small muted prose-text">{detail}</div>}
        </div>
        {actions && <div className="inline actions">{actions}</div>}
      </div>
      {children}
    </li>
  );
}

interface ConfirmProps {
  verb: string;
  what: string;
  act(): Promise<unknown>;
  /** What will follow from it. */
  children: ReactNode;
}

/** A button that asks first. */
export function Confirm({ verb, what, act, children }: ConfirmProps): ReactNode {
  const [asking, setAsking] = useState(false);
  const change = useAction(act);
  const close = (): void => {
    setAsking(false);
    if (change.error) change.reset();
  };
  return (
    <>
      <button type="button" className="button" aria-label={`${verb} ${what}`} onClick={() => setAsking(true)}>
        {verb}
      </button>
      {asking && (
        <Dialog
          title={`${verb} ${what}?`}
          action={verb}
          danger
          change={change}
          onSubmit={() => change.mutate(undefined, { onSuccess: close })}
          onClose={close}
        >
          <p>{children}</p>
        </Dialog>
      )}
    </>
  );
}

interface ShortFormProps {
  action: string;
  change: { error: Error | null; isPending: boolean };
  onSubmit(): void;
  children: ReactNode;
}

/** A few inputs and one button. */
export function ShortForm({ action, change, onSubmit, children }: ShortFormProps): ReactNode {
  const { element, unclaimed } = useRefusal(change.error);
  return (
    <form
      ref={element}
      className="panel padded stack short-form"
      aria-label={action}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
      <Problem error={unclaimed} />
      <div className="inline">
        <button type="submit" className="button">
          {change.isPending ? `${action}…` : action}
        </button>
      </div>
    </form>
  );
}

const focus = (element: HTMLElement | null): void => element?.focus();

/** A token or a code, which the server gives only once. */
export function Secret({ label, hint, value }: { label: string; hint: ReactNode; value: string }): ReactNode {
  return (
    <div key={value} className="panel padded">
      <Field label={label} hint={hint}>
        {(props) => (
          <input
            {...props}
            ref={focus}
            className="mono"
            readOnly
            value={value}
            onFocus={({ target }) => target.select()}
          />
        )}
      </Field>
    </div>
  );
}
