/** Keeps a fast reply from holding the main thread. */
import { setImmediate } from "node:timers/promises";
import pLimit from "p-limit";

const PIECE_BYTES = 4096;
/** For all replies together, or many at once would add up to a long round of the event loop. */
const oneInARound = pLimit(1);

/** Lets other work in between the pieces of a reply that comes faster than it can be read. */
export async function* inPieces(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  let unbroken = 0;
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
      const piece = chunk.subarray(at, at + PIECE_BYTES);
      yield piece;
      unbroken += piece.length;
      if (unbroken < PIECE_BYTES) continue;
      unbroken = 0;
      await oneInARound(setImmediate);
    }
  }
}
