/** Keeps a fast reply from holding the main thread. */
import { setImmediate } from "node:timers/promises";

const PIECE_BYTES = 4096;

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
      await setImmediate();
    }
  }
}
