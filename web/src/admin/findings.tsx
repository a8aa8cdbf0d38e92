import type { ReactNode } from "react";
import { Entry } from "../account/parts.tsx";
import { Rows } from "../ui/list.tsx";
import { inWords, Mark } from "../ui/status.tsx";

interface Finding {
  name: string;
  ok: boolean | null;
  detail: string;
  advice?: string | null;
}

/** What the doctor or a model's test found. */
export function Findings({ checks }: { checks: Finding[] }): ReactNode {
  const failed = checks.filter(({ ok }) => !ok).length;
  return (
    <>
      <p className={`note ${failed > 0 ? "bad" : "good"}`} role="alert">
        {failed > 0 ? `${failed} of ${checks.length} checks failed.` : "All checks passed."}
      </p>
      <Rows>
        {checks.map(({ name, ok, detail, advice }, index) => (
          <Entry
            key={index}
            mark={<Mark status={ok ? "succeeded" : "failed"} />}
            title={inWords(name)}
            detail={advice ? `${detail}\nWhat to do: ${advice}` : detail}
          />
        ))}
      </Rows>
    </>
  );
}

export function Warnings({ warnings }: { warnings: string[] }): ReactNode {
  return [...new Set(warnings)].map((warning) => (
    <p key={warning} className="note warn prose-text">
      {warning}
    </p>
  ));
}
