import type { ReactNode } from "react";
import { Link } from "wouter";
import { useRead } from "../api/queries.ts";
import { Fact, Facts, Page } from "../ui/page.tsx";
import { Loaded } from "../ui/states.tsx";
import { inWords } from "../ui/status.tsx";
import { Time } from "../ui/time.tsx";
import { ApprovalCard } from "./approval-card.tsx";
import { Asker } from "./asker.tsx";

export function ApprovalPage({ id }: { id: string }): ReactNode {
  const query = useRead("get_approval", { approval_id: id });
  return (
    <Page title="Approval" back={{ href: "/approvals", label: "Approvals" }}>
      <Loaded query={query}>
        {(approval) => {
          const { status, settled_at, expires_at, run_id } = approval;
          const end = settled_at ?? expires_at;
          return (
            <>
              <ApprovalCard approval={approval} />
              <Facts>
                <Fact name={run_id ? "Task" : "Chat"} wide>
                  <Asker of={approval} />
                </Fact>
                <Fact name="Asked">
                  <Time at={approval.created_at} />
                </Fact>
                <Fact name={settled_at ? inWords(status) : "Expires"}>{end ? <Time at={end} /> : "Never"}</Fact>
                {approval.decided_by && <Fact name="Decided by">{approval.decided_by}</Fact>}
                {run_id && (
                  <Fact name="Run">
                    <Link href={`/runs/${run_id}`}>What led to this call</Link>
                  </Fact>
                )}
              </Facts>
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
