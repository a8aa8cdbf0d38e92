/** Runs a response's body through a repair, event by event. */
import { createParser } from "eventsource-parser";
import { ProviderError } from "../errors.ts";
import { type Fields, parsed } from "../json.ts";
import type { Repair } from "../kind.ts";

interface Listeners {
  onEvent: (() => void) | undefined;
  onBroken(error: unknown): void;
}

/** Gives the events that each chunk completes. */
export async function* repaired(
  chunks: AsyncIterable<Uint8Array>,
  repair: Repair,
  { onEvent, onBroken }: Listeners,
): AsyncIterable<Fields[]> {
  const ready: Fields[] = [];
  const feed = (repair.framing === "events" ? eventReader : lineReader)((data) => {
    if (repair.ended || data.trim() === "") return;
    onEvent?.();
    ready.push(...repair.next(data));
  });
  const decoder = new TextDecoder();
  try {
    for await (const chunk of chunks) {
      feed(decoder.decode(chunk, { stream: true }));
      if (repair.ended) break;
      if (ready.length > 0) yield ready.splice(0);
    }
    // Not every server ends its last event.
    feed("\n\n");
  } catch (error) {
    onBroken(error);
  }
  ready.push(...(repair.rest?.() ?? []));
  yield ready;
}

/** Writes them out again, for an SDK. */
export async function* framed(events: AsyncIterable<Fields[]>, { framing }: Repair): AsyncIterable<Uint8Array> {
  const [before, after] = framing === "events" ? ["data: ", "\n\n"] : ["", "\n"];
  for await (const batch of events)
    yield Buffer.from(batch.map((event) => before + JSON.stringify(event) + after).join(""));
}

function eventReader(onData: (data: string) => void): (text: string) => void {
  const fail = (data = ""): never => {
    throw new ProviderError(parsed(data) ?? data);
  };
  const parser = createParser({
    onEvent: ({ event, data }) => (event === "error" ? fail(data) : onData(data)),
    // llama.cpp has reported errors in a field of its own, and then ended the stream as if all were well.
    onError: ({ field, value }) => field === "error" && fail(value),
  });
  return (text) => parser.feed(text);
}

function lineReader(onData: (data: string) => void): (text: string) => void {
  let open = "";
  return (text) => {
    const lines = text.split("\n");
    lines[0] = open + lines[0];
    open = lines.pop() ?? "";
    for (const line of lines) onData(line);
  };
}
