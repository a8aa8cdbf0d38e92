import type { ReactNode } from "react";
import { Link } from "wouter";
import { budgetOf, tokensInWords } from "../../../src/engine/usage/token-text.ts";
import type { Goal } from "../api/client.ts";
import { useLookAgain, useRead } from "../api/queries.ts";
import { Folded, Prose } from "../conversation/folded.tsx";
import { Markdown } from "../conversation/markdown.tsx";
import { PendingApproval } from "../conversation/pending-approval.tsx";
import { Gauge } from "../ui/gauge.tsx";
import { money } from "../ui/money.ts";
import { Fact, Facts, Page, Section } from "../ui/page.tsx";
import { Loaded } from "../ui/states.tsx";
import { Badge } from "../ui/status.tsx";
import { Time } from "../ui/time.tsx";
import { Actions } from "./actions.tsx";
import { standingOf } from "./words.ts";
import { Items, Runs } from "./work.tsx";

export function GoalPage({ id }: { id: string }): ReactNode {
  const query = useRead("get_goal", { goal_id: id });
  const { data } = query;
  useLookAgain("get_goal", data?.finished_at === null);
  return (
    <Page
      title={data?.title ?? "Goal"}
      back={{ href: "/goals", label: "Goals" }}
      about={
        data && (
          <span className="inline" role="status">
            <Badge status={data.status} /> {standingOf(data)}
          </span>
        )
      }
    >
      <Loaded query={query}>
        {(goal) => (
          <>
            {!goal.finished_at && (
              <div className="stack">
                <Actions goal={goal} />
                {goal.waiting && <p className="note warn">{goal.waiting} The goal then goes on.</p>}
                <Approvals goal={goal} />
              </div>
            )}
            <Summary goal={goal} />
            <Objective goal={goal} />
            <Details goal={goal} />
            <Items goal={goal} />
            <Runs goal={goal} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Approvals({ goal: { task_id } }: { goal: Goal }): ReactNode {
  const running = useRead("list_task_runs", { task_id, status: "running" }).data?.items ?? [];
  return running
    .toReversed()
    .map(({ waiting_on }) => waiting_on && <PendingApproval key={waiting_on} id={waiting_on} />);
}

function Summary({ goal: { status, summary, reason } }: { goal: Goal }): ReactNode {
  if (!summary) return null;
  const title = status === "achieved" ? "Result" : reason ? "Why it ended" : "Where the last round left it";
  return (
    <Section title={title}>
      <div className="panel padded stack">
        <Folded text={summary} lines={40}>
          {(shown) => <Markdown text={shown} />}
        </Folded>
      </div>
    </Section>
  );
}

function Objective({ goal: { objective, done_when } }: { goal: Goal }): ReactNode {
  return (
    <Section title="Objective">
      <div className="panel padded stack">
        <Prose text={objective} />
        {done_when && (
          <p className="prose-text">
            <strong>Done when:</strong> {done_when}
          </p>
        )}
      </div>
    </Section>
  );
}

function Details({ goal }: { goal: Goal }): ReactNode {
  const { tokens, token_budget, deadline, finished_at } = goal;
  return (
    <Section title="Details" aside={<Link href={`/tasks/${goal.task_id}`}>Its task</Link>}>
      <Facts>
        <Fact name="Token budget" wide>
          <div className={`inline ${tokens.total >= token_budget ? "bad" : "busy"}`}>
            {budgetOf(goal)}
            <Gauge part={tokens.total} of={token_budget} />
          </div>
        </Fact>
        <Fact name="Tokens">{tokensInWords(tokens)}</Fact>
        <Fact name="Cost, with its judge">{tokens.total > 0 ? money(goal.cost_usd) : "None"}</Fact>
        {goal.team && <Fact name="Team">{goal.team}</Fact>}
        <Fact name="Workers">{goal.workers}</Fact>
        <Fact name="Access profile">{goal.access_profile}</Fact>
        <Fact name="Deadline">{deadline ? <Time at={deadline} /> : "None"}</Fact>
        <Fact name="Started">
          <Time at={goal.created_at} />
        </Fact>
        {finished_at && (
          <Fact name="Ended">
            <Time at={finished_at} />
          </Fact>
        )}
      </Facts>
    </Section>
  );
}
