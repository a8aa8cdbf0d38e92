/** A timing in words, with its next fires. */
import type { ReactNode } from "react";
import type { InputOf, OutputOf } from "../api/client.ts";
import { useRead } from "../api/queries.ts";
import { useSettled } from "../ui/filter.tsx";
import { withLabels } from "../ui/labels.ts";
import { Relative, Time } from "../ui/time.tsx";

type Timing = OutputOf<"preview_schedule">;
export type Fires = Pick<Timing, "description" | "next" | "timezone"> & Partial<Pick<Timing, "skipped" | "warnings">>;

export function NextFires({ description, next, timezone, skipped, warnings }: Fires): ReactNode {
  return (
    <>
      <strong>{description}</strong>
      {next.length > 0 && (
        <ol className="fires" aria-label="Next fires">
          {next.map((at, index) => (
            <li key={at}>
              <Time at={at} zone={timezone} />
              <span className="muted small">{skipped?.[index] ? "Day off" : <Relative at={at} />}</span>
            </li>
          ))}
        </ol>
      )}
      {warnings?.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
    </>
  );
}

interface Previewed {
  fires?: Fires;
  error?: Error | null;
}

/** What the server makes of a timing as it is typed. */
export function usePreview(timing: InputOf<"preview_schedule"> | undefined): Previewed {
  const settled = useSettled(timing);
  const { data, error } = useRead("preview_schedule", settled ?? {}, { enabled: settled !== undefined, keep: true });
  return timing && settled ? { fires: error ? undefined : data, error } : {};
}

export function Preview({ fires, error }: Previewed): ReactNode {
  return (
    <div className="preview note stack" role="status" aria-label="Preview">
      {fires ? <NextFires {...fires} /> : error ? withLabels(error.message) : "When it fires shows here, as you type."}
    </div>
  );
}
