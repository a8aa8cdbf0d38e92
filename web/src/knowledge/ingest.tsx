import type { ReactNode } from "react";
import { Gauge } from "../ui/gauge.tsx";
import { type Base, counted } from "./bases.ts";

type Ingest = NonNullable<Base["ingest"]>;

function isUnderWay(ingest: Ingest | null | undefined): boolean {
  return ingest?.status === "receiving" || ingest?.status === "running";
}

export function ingestInWords(ingest: Ingest): string {
  const { status, done, total, error } = ingest;
  if (status === "receiving") return `Receiving an ingest: ${counted(total, "document")} so far`;
  if (status === "running") return `Ingesting: ${done.toLocaleString("en")} of ${counted(total, "document")}`;
  if (status === "failed") return `The last ingest failed: ${error}`;
  const counts = (["added", "updated", "unchanged", "kept", "removed"] as const).filter((what) => ingest[what] > 0);
  const words = counts.map((what) => `${ingest[what].toLocaleString("en")} ${what}`);
  return `Last ingest: ${words.join(", ") || "no documents"}`;
}

export function IngestNote({ ingest }: { ingest: Ingest }): ReactNode {
  const tone = ingest.status === "failed" ? "bad" : isUnderWay(ingest) ? "busy" : ingest.kept > 0 ? "warn" : "";
  return (
    <p className={`note inline ingest ${tone}`} role="status">
      {ingestInWords(ingest)}
      {ingest.status === "running" && <Gauge part={ingest.done} of={ingest.total} />}
      {ingest.kept > 0 && (
        <span className="kept">
          Edited here, and so not replaced: {ingest.kept_paths.join(", ")}
          {ingest.kept > ingest.kept_paths.length && " and more"}. To take a file's text, delete its document and ingest
          again.
        </span>
      )}
    </p>
  );
}
