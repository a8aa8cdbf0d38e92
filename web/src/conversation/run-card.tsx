/** A card, in the conversation of its run or of the chat that created its task. */
import { Flag, Hand, Play } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { formatDuration } from "../../../src/base/text.ts";
import { WHY_SKIPPED } from "../../../src/engine/runs/skip-text.ts";
import { spendingOf } from "../../../src/engine/usage/token-text.ts";
import type { Run } from "../api/client.ts";
import { Links } from "../runs/links.tsx";
import { causeOf } from "../runs/words.ts";
import { Badge, inWords } from "../ui/status.tsx";
import { Relative } from "../ui/time.tsx";
import { Markdown } from "./markdown.tsx";
import { PendingApproval } from "./pending-approval.tsx";
import type { Card } from "./timeline.ts";

/** `own` is for a card about the very run whose messages surround it, which need not be said again. */
export function RunCard({ card, own }: { card: Card; own: boolean }): ReactNode {
  const { phase, run, title, approval_id } = card;
  const link = (
    <Link href={run && phase !== "disabled" ? `/runs/${run.run_id}` : `/tasks/${card.task_id}`}>{title}</Link>
  );
  const status = phase === "finished" && run ? run.status : "disabled";
  const when = (
    <span className="when small muted">
      <Relative at={card.created_at} />
    </span>
  );
  if (phase === "ended") {
    const [heading, ...body] = card.text.split("\n\n");
    return (
      <article className="run-card panel stack" aria-label={heading}>
        <p className="card-line">
          <Flag aria-hidden />
          <strong>
            <Link href={`/tasks/${card.task_id}`}>{heading}</Link>
          </strong>
          {when}
        </p>
        {body.length > 0 && <Markdown text={body.join("\n\n")} />}
      </article>
    );
  }
  if (phase === "started" || phase === "waiting") {
    const words = phase === "started" ? "Started" : "Asked for approval";
    return (
      <article className="stack" aria-label={`${words}: ${title}`}>
        <p className="card-line muted">
          {phase === "started" ? <Play aria-hidden /> : <Hand aria-hidden />}
          <span>
            {words}: {link}
          </span>
          {when}
        </p>
        {!own && approval_id && run?.waiting_on === approval_id && <PendingApproval id={approval_id} />}
      </article>
    );
  }
  return (
    <article className="run-card panel stack" aria-label={`${inWords(status)}: ${title}`}>
      <p className="card-line">
        <Badge status={status} />
        <strong>{link}</strong>
        {when}
      </p>
      {phase === "finished" && run ? (
        <Result run={run} answer={own ? null : card.answer} error={own ? null : run.error} />
      ) : (
        <p className="prose-text">{card.text.slice(card.text.indexOf("\n\n")).trim()}</p>
      )}
    </article>
  );
}

function Result({ run, answer, error }: { run: Run; answer: string | null; error: string | null }): ReactNode {
  const { duration_ms } = run;
  const why = run.skip_reason ? WHY_SKIPPED[run.skip_reason] : error;
  const facts = [
    causeOf(run),
    duration_ms !== null && formatDuration(duration_ms),
    ...(run.started_at ? spendingOf(run) : []),
  ];
  return (
    <>
      {answer ? <Markdown text={answer} /> : why && <p className="prose-text">{why}</p>}
      <Links run={run} />
      <p className="small muted">{facts.filter(Boolean).join(" · ")}</p>
    </>
  );
}
