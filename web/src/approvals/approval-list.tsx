import type { ReactNode } from "react";
import { Link } from "wouter";
import { APPROVAL_STATUSES } from "../../../src/vocabulary.ts";
import type { Approval } from "../api/client.ts";
import { useList } from "../api/queries.ts";
import { Choices, useFilter } from "../ui/filter.tsx";
import { List } from "../ui/list.tsx";
import { Page } from "../ui/page.tsx";
import { Empty } from "../ui/states.tsx";
import { ApprovalRow } from "./approval-row.tsx";
import { Grants } from "./grants.tsx";

/** What `always` remembers is one more view of the page. */
const VIEWS = [...APPROVAL_STATUSES, "remembered"] as const;

export function ApprovalList(): ReactNode {
  const [view, setView] = useFilter("status", VIEWS);
  return (
    <Page title="Approvals">
      <div className="stack">
        <Choices label="Status" options={[undefined, ...VIEWS]} value={view} onChange={setView} />
        {view === "remembered" ? <Grants /> : <Approvals status={view} />}
      </div>
    </Page>
  );
}

function Approvals({ status }: { status?: Approval["status"] }): ReactNode {
  const list = useList("list_approvals", { status });
  const empty = status ? (
    <Empty title={`No ${status} approvals`}>
      <Link href="/approvals">Show all approvals</Link>
    </Empty>
  ) : (
    <Empty title="Nothing has asked yet">
      When an agent wants a tool that its access profile asks about, such as the shell, it waits here for you.
    </Empty>
  );
  return (
    <List list={list} empty={empty}>
      {(approval) => <ApprovalRow key={approval.approval_id} approval={approval} title={approval.title} />}
    </List>
  );
}
