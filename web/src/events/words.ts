import { useQuery } from "@tanstack/react-query";
import { headline } from "../../../src/base/text.ts";
import { client, type LedgerEvent } from "../api/client.ts";

const STAGES: Record<string, string> = {
  event_type: "the event type",
  scope: "the scope",
  bounds: "the task's bounds",
  paused: "the task's status",
  provenance: "provenance",
  actor: "the actor",
};

/** `when[1]` as "condition 2". */
export function stageInWords(stage: string): string {
  const clause = /^when\[(\d+)\]$/.exec(stage);
  return clause ? `condition ${Number(clause[1]) + 1}` : (STAGES[stage] ?? stage);
}

/** The ledger holds no titles, so those of the viewer's own tasks are looked up, once each. */
export function useScopeName({ type, scope }: LedgerEvent): string {
  const { data } = useQuery({
    queryKey: ["title", scope],
    queryFn: async () => (await client.call("get_task", { task_id: scope })).title,
    enabled: type.startsWith("task."),
    staleTime: "static",
    refetchInterval: false,
  });
  return data ?? scope;
}

/** What tells one event of a type from the next. */
export function summaryOf({ type, scope, payload }: LedgerEvent): string {
  const { number, action, conclusion, error_kind, outcome, branch, tag, title, message } = payload;
  const parts = type.startsWith("webhook.")
    ? Object.values(payload)
    : [number && `#${number}`, conclusion ?? action, error_kind ?? outcome, branch ?? tag, title ?? message];
  return [scope, ...parts].flatMap((part) => headline(String(part ?? ""), 100) || []).join(" · ");
}
