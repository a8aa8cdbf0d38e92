/** The calls that a dry run recorded, and did not make. */
import type { ReactNode } from "react";
import { isUnfinished } from "../../../src/vocabulary.ts";
import type { Run } from "../api/client.ts";
import { Call } from "../approvals/call.tsx";
import { Section } from "../ui/page.tsx";

export function WouldDo({ run: { would_do, status } }: { run: Run }): ReactNode {
  return (
    <Section title="What it would do">
      {would_do.length === 0 && <p className="note">No call was held back{isUnfinished(status) && " so far"}.</p>}
      {would_do.map((call, index) => (
        <article key={index} className="panel padded stack" aria-label={`Call of ${call.tool}`}>
          <p className="prose-text">
            It would call <code>{call.tool}</code>
          </p>
          <Call call={call} />
        </article>
      ))}
    </Section>
  );
}
