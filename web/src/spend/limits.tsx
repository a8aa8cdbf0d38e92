import type { ReactNode } from "react";
import { Link } from "wouter";
import { formatUse } from "../../../src/engine/usage/token-text.ts";
import { Gauge } from "../ui/gauge.tsx";
import { money } from "../ui/money.ts";
import { Section } from "../ui/page.tsx";
import type { Report } from "./series.ts";
import "./limits.css";

export function Limits({ limits }: { limits: Report["cost_limits"] }): ReactNode {
  if (limits.length === 0) return null;
  return (
    <Section title="Daily limits" aside={<span className="muted">Last 24 hours</span>}>
      <ul className="panel padded stack limits">
        {limits.map(({ scope, task_id, title, limit_usd, spent_usd, unpriced, reached }) => (
          <li key={task_id ?? `${scope} ${title}`} className={`inline spread ${reached ? "bad" : "busy"}`}>
            {task_id && <Link href={`/tasks/${task_id}`}>{title}</Link>}
            {!task_id && <span>{title ?? (scope === "user" ? "All of yours" : "The whole server")}</span>}
            <span className={reached ? "badge" : "muted"}>
              {reached && "Reached: "}
              {spent_usd !== null && `${formatUse(spent_usd, unpriced)} of `}
              {money(limit_usd)}
            </span>
            {spent_usd !== null && <Gauge part={spent_usd} of={limit_usd} />}
            {unpriced && (
              <span className="small muted">Some calls had no price, and the limit does not count them.</span>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
