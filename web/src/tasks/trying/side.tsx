/** What a run answered, and what it did or would do beyond itself. */
import type { ReactNode } from "react";
import { Link } from "wouter";
import { tokensText } from "../../../../src/engine/usage/token-text.ts";
import { isUnfinished } from "../../../../src/vocabulary.ts";
import type { OutputOf } from "../../api/client.ts";
import { Call } from "../../approvals/call.tsx";
import { Prose } from "../../conversation/folded.tsx";
import { causeOf } from "../../runs/words.ts";
import { money } from "../../ui/money.ts";
import { Badge, statusOfRun } from "../../ui/status.tsx";

type Tried = OutputOf<"get_trial">["pairs"][number]["after"];

interface SideProps {
  name: string;
  run: Tried;
  /** The calls that a real run made. A dry run has its own list. */
  did?: Tried["would_do"];
}

export function Side({ name, run, did }: SideProps): ReactNode {
  const { run_id, model, verified, tokens, final_answer, error, status } = run;
  const facts = [
    causeOf(run),
    verified !== null && `Verify ${verified ? "passed" : "failed"}`,
    model,
    tokens.total > 0 && `${tokensText(tokens)} tokens, cost ${money(tokens)}`,
  ];
  const calls = did ?? run.would_do;
  return (
    <article className="panel padded stack" aria-label={name}>
      <p className="inline spread">
        <Link href={`/runs/${run_id}`}>{name}</Link>
        <Badge status={statusOfRun(run)} />
      </p>
      <p className="small muted">{facts.filter(Boolean).join(" · ")}</p>
      <Prose text={final_answer ?? error ?? ""} />
      {calls.map((call, index) => (
        <div key={index} className="stack">
          <p className="small">
            {did ? "Called" : "Would call"} <code>{call.tool}</code>
          </p>
          <Call call={call} />
        </div>
      ))}
      {!did && calls.length === 0 && !isUnfinished(status) && <p className="small muted">No call was held back.</p>}
    </article>
  );
}
