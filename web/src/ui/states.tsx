/** Loading, empty and failed: what shows in place of data. */
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { hasCode } from "../../../src/base/errors.ts";
import { withLabels } from "./labels.ts";

export function Loading(): ReactNode {
  return (
    <div className="loading" role="status" aria-busy>
      <span className="unseen">Loading</span>
    </div>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="empty panel">
      <strong>{title}</strong>
      {children && <div>{children}</div>}
    </div>
  );
}

export function Failure({ error, retry }: { error: Error; retry(): unknown }): ReactNode {
  const gone = hasCode(error, "not_found");
  return (
    <div className="empty panel" role="alert">
      <strong>{gone ? "Not found" : "This could not be loaded"}</strong>
      <p>{gone ? "It may belong to another user, or be older than the history that Rouse keeps." : error.message}</p>
      {!gone && (
        <button type="button" className="button" onClick={() => retry()}>
          Try again
        </button>
      )}
    </div>
  );
}

/** Why an action was refused. */
export function Problem({ error }: { error?: Error | null }): ReactNode {
  return (
    error && (
      <p className="note bad prose-text" role="alert">
        {withLabels(error.message)}
      </p>
    )
  );
}

interface LoadedProps<Data> {
  query: Pick<UseQueryResult<Data>, "data" | "error"> & { refetch(): unknown };
  children(data: Data): ReactNode;
}

/** Data that has loaded stays while the server is away. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failure error={query.error} retry={query.refetch} /> : <Loading />;
}
