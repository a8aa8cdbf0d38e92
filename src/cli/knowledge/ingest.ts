/** Sends a folder in batches, as one ingest, and follows it to its end, also across a restart of the server. */
import { setTimeout as sleep } from "node:timers/promises";
import { invalid } from "../../base/errors.ts";
import type { Client, InputOf, OutputOf } from "../../client/client.ts";
import { note } from "../output.ts";
import { patiently } from "../wait.ts";
import { type Document, documentsIn, type Skipped } from "./folder.ts";

const BATCH = { documents: 1000, length: 1_000_000 };
const LOOK_MS = 200;

type Ingest = OutputOf<"kb_ingest">;
export type Ingested = Ingest & { skipped: Skipped };

/** A terminal's line is written over. A log gets a line now and then. */
function progressLine(): (text: string) => void {
  let last = performance.now();
  return (text) => {
    if (process.stderr.isTTY) return void process.stderr.write(`\r\x1b[K${text}`);
    if (text === "" || performance.now() - last < 2000) return;
    last = performance.now();
    note(text);
  };
}

export async function ingestFolder(client: Client, name: string, folder: string, prune: boolean): Promise<Ingested> {
  const show = progressLine();
  const skipped: Skipped = {};
  let ingest: Ingest | undefined;
  async function send(batch: Omit<InputOf<"kb_ingest">, "name">): Promise<Ingest> {
    const input = { name, ingest_id: ingest?.ingest_id, ...batch };
    // A server that is not there at the start is reported at once.
    ingest = await (ingest ? patiently((again) => again.call("kb_ingest", input)) : client.call("kb_ingest", input));
    show(`Sent ${ingest.total} documents`);
    return ingest;
  }

  try {
    const documents: Document[] = [];
    let length = 0;
    for await (const document of documentsIn(folder, skipped)) {
      length += document.text.length;
      if (documents.push(document) < BATCH.documents && length < BATCH.length) continue;
      await send({ documents: documents.splice(0), more: true });
      length = 0;
    }
    if (prune && skipped.unreadable) {
      const what = skipped.unreadable.examples.join(", ");
      throw invalid("prune", `Cannot read ${what}, which --prune would take for deleted. Nothing was changed.`);
    }
    if (prune && !ingest && documents.length === 0) {
      throw invalid(
        "prune",
        `${folder} has no text files to ingest, so --prune would empty the base. Without it, you see what is passed over.`,
      );
    }
    // The closing call has no documents, so it can be repeated if its answer is lost.
    if (documents.length > 0) await send({ documents, more: true });
    let state = await send({ prune });
    const { ingest_id } = state;
    while (state.status === "running") {
      await sleep(LOOK_MS);
      state = await patiently((again) => again.call("kb_get_ingest", { ingest_id }));
      show(`Indexed ${state.done} of ${state.total} documents`);
    }
    return { ...state, skipped };
  } finally {
    show("");
  }
}
