/** What a person approves must be what they saw, so the call is never cut or folded. */
import { Check } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { verdictOf, visible } from "../../../src/engine/waits/approvals/text.ts";
import type { Approval, InputOf } from "../api/client.ts";
import { useChange } from "../api/queries.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Field } from "../ui/field.tsx";
import { Problem } from "../ui/states.tsx";
import { Mark, toneOf } from "../ui/status.tsx";
import { Relative } from "../ui/time.tsx";
import { Allowed } from "./asker.tsx";
import { Call } from "./call.tsx";
import "./approval-card.css";

type Decision = Omit<InputOf<"decide_approval">, "approval_id">;

interface CardProps {
  approval: Approval;
  /** Called as a decision is sent. */
  onDecide?(): void;
}

export function ApprovalCard({ approval, onDecide }: CardProps): ReactNode {
  const change = useChange("decide_approval");
  const { approval_id, run_id, conversation_id, tool, title, subagent } = approval;
  const now = change.data?.approval_id === approval_id ? change.data : approval;
  const decide = (decision: Decision): void => {
    onDecide?.();
    change.mutate({ approval_id, ...decision });
  };
  return (
    <article className={`approval panel stack ${toneOf(now.status)}`} aria-label={`Approval of ${tool}`}>
      <header>
        <Mark status={now.status} />
        <p>
          <Link href={run_id ? `/runs/${run_id}` : `/chat/${conversation_id}`}>{title}</Link>{" "}
          {now.status === "pending" ? "wants" : "asked"} to call <code>{tool}</code>
          {subagent && ", through a subagent"}
        </p>
        <span className="small muted">
          <Relative at={approval.created_at} />
        </span>
      </header>
      <Call call={approval}>
        <p className="small muted">
          {visible(approval.why)}
          {now.status === "pending" && now.expires_at && (
            <>
              {" "}
              It expires <Relative at={now.expires_at} />.
            </>
          )}
        </p>
        {now.status === "pending" && <Answers approval={approval} change={change} decide={decide} />}
      </Call>
      <div role="status" className="stack">
        {now.status !== "pending" && (
          <p className={`note ${toneOf(now.status)}`}>
            {verdictOf(now)}
            {now.settled_at && (
              <>
                {" · "}
                <Relative at={now.settled_at} />
              </>
            )}
          </p>
        )}
        {change.data?.warnings.map((warning) => (
          <p key={warning} className="note warn">
            {warning}
          </p>
        ))}
      </div>
      <Problem error={change.error} />
    </article>
  );
}

interface AnswersProps {
  approval: Approval;
  change: { error: Error | null; isPending: boolean };
  decide(decision: Decision): void;
}

function Answers({ approval: { remembers, task_id }, change, decide }: AnswersProps): ReactNode {
  const [asking, setAsking] = useState<"always" | "deny">();
  const [reason, setReason] = useState("");
  const dialog = { change, onClose: () => setAsking(undefined) };
  return (
    <div className="inline">
      <button
        type="button"
        className="button primary"
        disabled={change.isPending}
        onClick={() => decide({ decision: "approve" })}
      >
        <Check aria-hidden /> Approve
      </button>
      {remembers && (
        <button type="button" className="button" onClick={() => setAsking("always")}>
          Always…
        </button>
      )}
      <button type="button" className="button danger" onClick={() => setAsking("deny")}>
        Deny…
      </button>
      {asking === "always" && remembers && (
        <Dialog
          {...dialog}
          title="Approve, and stop asking?"
          action="Approve always"
          onSubmit={() => decide({ decision: "approve", always: true })}
        >
          <p>
            From now on, this {task_id ? "task" : "chat"} may use <Allowed what={remembers} /> without asking.
          </p>
          <p className="small muted">
            It holds until its {task_id && "prompt or "}profile changes, or you revoke it under Approvals.
          </p>
        </Dialog>
      )}
      {asking === "deny" && (
        <Dialog
          {...dialog}
          title="Deny this call?"
          action="Deny"
          danger
          onSubmit={() => decide({ decision: "deny", reason })}
        >
          <Field label="Reason" hint="Optional. The agent is told, and goes on without the call.">
            {(props) => (
              <input {...props} maxLength={2000} value={reason} onChange={({ target }) => setReason(target.value)} />
            )}
          </Field>
        </Dialog>
      )}
    </div>
  );
}
