/** A call's arguments, whole, and the change that it would push. */
import { lazy, type ReactNode, Suspense } from "react";
import { argumentLines } from "../../../src/engine/waits/approvals/text.ts";
import { Loading } from "../ui/states.tsx";
import type { Diff } from "./patch.ts";

const DiffView = lazy(() => import("./diff-view.tsx"));

interface CallProps {
  call: { arguments?: unknown; diff?: Diff | null };
  /** Shown only together with the diff, so that nobody decides before it is there. */
  children?: ReactNode;
}

export function Call({ call, children }: CallProps): ReactNode {
  return (
    <>
      <pre>{argumentLines(call.arguments).join("\n") || "No arguments"}</pre>
      <Suspense fallback={<Loading />}>
        {call.diff && <DiffView diff={call.diff} />}
        {children}
      </Suspense>
    </>
  );
}
