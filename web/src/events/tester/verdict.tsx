/** What the server says of a test, as it is typed. */
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { formatCount } from "../../../../src/base/text.ts";
import { client, type InputOf, type OutputOf } from "../../api/client.ts";
import { Verbatim } from "../../conversation/folded.tsx";
import { useSettled } from "../../ui/filter.tsx";
import { money } from "../../ui/money.ts";
import { Problem } from "../../ui/states.tsx";
import { stageInWords } from "../words.ts";

type Result = OutputOf<"test_trigger">;

const OUTCOMES = {
  match: ["good", "Match"],
  no_match: ["warn", "No match"],
  invalid: ["bad", "Invalid"],
} as const;

export function Verdict({ input }: { input: InputOf<"test_trigger"> }): ReactNode {
  const settled = useSettled(input);
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ["test_trigger", settled],
    queryFn: ({ signal }) => client.call("test_trigger", settled, { signal }),
    placeholderData: keepPreviousData,
    // A replay reads up to 50,000 events, so it is asked for once and not again with each change on the stream.
    staleTime: "static",
    refetchInterval: false,
    gcTime: 0,
  });
  if (error) return <Problem error={error} />;
  if (!data)
    return (
      <p className="muted" aria-busy>
        Testing…
      </p>
    );
  const { warnings, outcome, stage, reason, prompt } = data;
  // A made-up event can have any scope, even one that no real event has.
  const hollow = outcome === "match" && warnings && settled.event;
  const [tone, words] = hollow ? ["warn", "Only a made-up event matches"] : OUTCOMES[outcome];
  return (
    <div className="stack verdict" aria-busy={isPlaceholderData || JSON.stringify(input) !== JSON.stringify(settled)}>
      <div className={`note ${tone}`}>
        <strong>{stage ? `${words} at ${stageInWords(stage)}` : words}</strong>
        <p className="prose-text">{[!hollow && reason, ...(warnings ?? [])].filter(Boolean).join(" ")}</p>
      </div>
      <Replay result={data} />
      {prompt && (
        <>
          <h3>The prompt that would be sent</h3>
          <Verbatim text={prompt} />
        </>
      )}
    </div>
  );
}

function Replay({
  result: { events, truncated, stages = {}, event_ids = [], estimate },
}: {
  result: Result;
}): ReactNode {
  if (!events) return null;
  return (
    <>
      {truncated && <p className="muted">The ledger has more. Only the newest were tried.</p>}
      <dl className="pairs">
        {Object.entries(stages).map(([stage, count]) => (
          <div key={stage}>
            <dt className="muted">Stopped at {stageInWords(stage)}</dt>
            <dd>{count.toLocaleString("en")}</dd>
          </div>
        ))}
        {estimate && event_ids.length > 0 && (
          <div>
            <dt className="muted">Estimate</dt>
            <dd>
              {formatCount(estimate.tokens)} tokens, cost {money(estimate)}, going by its last{" "}
              {estimate.based_on_runs === 1 ? "run" : `${estimate.based_on_runs} runs`}
            </dd>
          </div>
        )}
      </dl>
      {event_ids.length > 0 && (
        <>
          <h3>The newest matches</h3>
          <p className="inline links">
            {event_ids.map((id) => (
              <Link key={id} className="mono" href={`/events/${id}`}>
                {id}
              </Link>
            ))}
          </p>
        </>
      )}
    </>
  );
}
