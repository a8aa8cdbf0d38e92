import type { ReactNode } from "react";
import { formatCount } from "../../../src/base/text.ts";
import { tokensText } from "../../../src/engine/usage/token-text.ts";
import { useRead } from "../api/queries.ts";
import { Choices, useFilter } from "../ui/filter.tsx";
import { money } from "../ui/money.ts";
import { Fact, Facts, Page, Section } from "../ui/page.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { VIEWER_ZONE } from "../ui/time.tsx";
import { Chart } from "./chart.tsx";
import { Limits } from "./limits.tsx";
import type { Report, Spend } from "./series.ts";
import { ByDay, ByModel, ByTask } from "./tables.tsx";
import "./spend.css";

const PERIODS = ["7", "30", "90"] as const;
const MEASURES = ["cost", "tokens"] as const;

function firstOfLast(days: number): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - days + 1)).toISOString().slice(0, 10);
}

export default function SpendPage(): ReactNode {
  const [days = "30", setDays] = useFilter("days", PERIODS);
  const usage = useRead("get_usage", { since: firstOfLast(Number(days)), timezone: VIEWER_ZONE }, { keep: true });
  return (
    <Page
      title="Spend"
      about={`Days begin at midnight in ${VIEWER_ZONE}.`}
      actions={<Choices label="Period" options={PERIODS} value={days} onChange={setDays} nameOf={(n) => `${n} days`} />}
    >
      <Loaded query={usage}>
        {(report) =>
          report.total.total > 0 ? (
            <Spent report={report} />
          ) : (
            <>
              <Empty title="Nothing was spent in these days">Every call to a model is counted here.</Empty>
              <Limits limits={report.cost_limits} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

function Spent({ report }: { report: Report }): ReactNode {
  const [chosen = "cost", choose] = useFilter("measure", MEASURES);
  const priced = report.total.known_cost_usd > 0;
  const measure = priced ? chosen : "tokens";
  return (
    <>
      <Totals total={report.total} />
      <Section
        title={measure === "cost" ? "Cost by day" : "Tokens by day"}
        aside={priced && <Choices label="Measure" options={MEASURES} value={measure} onChange={choose} />}
      >
        <Chart report={report} measure={measure} />
        <ByDay report={report} />
      </Section>
      <div className="columns">
        <ByTask report={report} />
        <div className="page">
          <ByModel report={report} />
          <Limits limits={report.cost_limits} />
        </div>
      </div>
    </>
  );
}

function Totals({ total }: { total: Spend }): ReactNode {
  const { unpriced_calls, estimated } = total;
  return (
    <section className="stack totals" aria-label="Totals">
      <Facts>
        <Fact name="Cost">{money(total)}</Fact>
        <Fact name="Tokens">{tokensText(total)}</Fact>
        <Fact name="In">
          {formatCount(total.input)} <span className="small muted">{formatCount(total.cached)} cached</span>
        </Fact>
        <Fact name="Out">{formatCount(total.output)}</Fact>
      </Facts>
      {unpriced_calls > 0 && (
        <p className="note warn">
          The cost of {unpriced_calls === 1 ? "1 call" : `${unpriced_calls} calls`} is unknown, for want of a price. Add
          the model under <code>prices</code> in rouse.yaml to count later calls.
        </p>
      )}
      {estimated && <p className="small muted">~ marks a count with an estimate, where a provider reported none.</p>}
    </section>
  );
}
