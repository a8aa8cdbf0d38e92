/** One trouble on the first page, with what can be done about it there. */
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { InputOf } from "../api/client.ts";
import { useAction, useChange } from "../api/queries.ts";
import { Problem } from "../ui/states.tsx";

interface NeedProps {
  href: string;
  mark: ReactNode;
  title: string;
  children: ReactNode;
  remedy?: { label: string; act(): Promise<unknown> };
  dismiss?: InputOf<"dismiss_need">;
}

export function Need({ href, mark, title, children, remedy, dismiss }: NeedProps): ReactNode {
  const mend = useAction(async () => remedy?.act());
  const hide = useChange("dismiss_need");
  const button = (label: string, act: () => void): ReactNode => (
    <button type="button" className="button" aria-label={`${label}: ${title}`} onClick={act}>
      {label}
    </button>
  );
  return (
    <li className="row need">
      {mark}
      <div className="about">
        <Link className="title" href={href}>
          {title}
        </Link>
        <div className="small muted prose-text">{children}</div>
        <Problem error={hide.error ?? mend.error} />
      </div>
      {(remedy || dismiss) && (
        <div className="inline remedies">
          {remedy && button(remedy.label, () => mend.mutate())}
          {dismiss && button("Dismiss", () => hide.mutate(dismiss))}
        </div>
      )}
    </li>
  );
}
