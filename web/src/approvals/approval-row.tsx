import type { ReactNode } from "react";
import { cut } from "../../../src/base/text.ts";
import { argumentLines, verdictOf } from "../../../src/engine/waits/approvals/text.ts";
import type { Approval } from "../api/client.ts";
import { Row } from "../ui/list.tsx";
import { Mark } from "../ui/status.tsx";
import { Relative } from "../ui/time.tsx";

export function ApprovalRow({
  approval,
  title,
}: {
  approval: Omit<Approval, "title" | "team">;
  title?: string;
}): ReactNode {
  const { tool } = approval;
  return (
    <Row
      href={`/approvals/${approval.approval_id}`}
      mark={<Mark status={approval.status} />}
      title={title ?? tool}
      detail={<code>{cut([...(title ? [tool] : []), ...argumentLines(approval.arguments)].join(" "), 200)}</code>}
      aside={
        <>
          <Relative at={approval.created_at} />
          <span>{verdictOf({ ...approval, reason: null })}</span>
        </>
      }
    />
  );
}
