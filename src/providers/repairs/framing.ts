/** Runs a response's body through a repair, event by event. */
import { createParser } from "eventsource-parser";
import { ProviderError } from "../errors.ts";
import { type Fields, parsed } from "../json.ts";
import type { Repair } from "../kind.ts";

interface Listeners {
  onEvent: (() => void) | undefined;
  onBroken(error: unknown): void;
}

export async function* repaired(
  chunks: AsyncIterable<Uint8Array>,
  repair: Repair,
  { onEvent, onBroken }: Listeners,
): AsyncIterable<Uint8Array> {
  const [before, after] = repair.framing === "events" ? ["data: ", "\n\n"] : ["", "\n"];
  const ready: Fields[] = [];
  const framed = (): Buffer =>
    Buffer.from(
      ready
        .splice(0)
        .map((event) => before + JSON.stringify(event) + after)
        .join(""),
    );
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
      if (ready.length > 0) yield framed();
    }
    // Not every server ends its last event.
    feed("\n\n");
  } catch (error) {
    onBroken(error);
  }
  ready.push(...(repair.rest?.() ?? []));
  yield framed();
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
