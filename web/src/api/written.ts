/** What the agent has written so far in each chat, put together from the stream's deltas. */
import { skipToken, useQuery } from "@tanstack/react-query";
import type { Delta } from "../../../src/engine/chats/live-answer.ts";
import { queries } from "./queries.ts";

export function addDelta(delta: Delta): void {
  queries.setQueryData<Delta>(["written", delta.turn_id], (before) => {
    if (delta.offset === 0) return delta;
    // After a piece that was lost, the rest waits for the whole message.
    const follows = before?.step === delta.step && before.text.length === delta.offset;
    return follows ? { ...before, text: before.text + delta.text } : before;
  });
}

export function useWritten(turnId: string): Delta | undefined {
  return useQuery<Delta>({ queryKey: ["written", turnId], queryFn: skipToken }).data;
}
