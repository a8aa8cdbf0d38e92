import { memo, type ReactNode } from "react";
import { headline } from "../../../src/base/text.ts";
import { Mark } from "../ui/status.tsx";
import { Drawer, Verbatim } from "./folded.tsx";
import type { Message } from "./timeline.ts";

interface ToolCallProps {
  call: NonNullable<Message["tool_calls"]>[number];
  result?: Message;
  /** Its turn is parked until a person decides. */
  parked: boolean;
  /** The conversation of the subagent that it spawned. */
  subagent?: ReactNode;
}

/** Only JSON that parsing leaves as it was is laid out: a repeated key or a huge number must show as it was written. */
function laidOut(text: string): string {
  try {
    const value: unknown = JSON.parse(text);
    const same = JSON.stringify(value).replace(/\s/g, "") === text.replace(/\s/g, "");
    return same ? JSON.stringify(value, null, 2) : text;
  } catch {
    return text;
  }
}

/** A tool's own refusal is JSON around a message. Any other error is plain text. */
function complaintOf(text: string): string {
  try {
    const message: unknown = JSON.parse(text).error.message;
    return typeof message === "string" ? message : text;
  } catch {
    return text;
  }
}

export const ToolCall = memo(function ToolCall({ call, result, parked, subagent }: ToolCallProps): ReactNode {
  const unanswered = parked ? "waiting" : "running";
  const gist = result?.is_error ? complaintOf(result.text) : call.arguments;
  const summary = (
    <>
      <Mark status={result ? (result.is_error ? "failed" : "succeeded") : unanswered} />
      <code>{call.name}</code>
      <span className="gist small muted">{headline(gist, 160)}</span>
    </>
  );
  return (
    // A run that ends with `finish` has its answer nowhere else.
    <Drawer summary={summary} startsOpen={call.name === "finish"}>
      <p className="small muted">Arguments</p>
      <Verbatim text={laidOut(call.arguments) || "{}"} />
      {subagent && (
        <>
          <p className="small muted">The subagent's conversation</p>
          <div className="subagent">{subagent}</div>
        </>
      )}
      {result && (
        <>
          <p className="small muted">{result.is_error ? "Error" : "Result"}</p>
          <Verbatim text={laidOut(result.text) || "(empty)"} />
        </>
      )}
    </Drawer>
  );
});
