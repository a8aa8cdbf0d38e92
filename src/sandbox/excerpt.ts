/** Keeps the start and the end of a stream, in the same memory however long the stream is. */
import type { Redact } from "../base/redact.ts";

export class Excerpt {
  private readonly head: Buffer;
  private readonly tail: Buffer;
  private readonly redact: Redact;
  /** Kept beyond each cut and never shown, so that a secret across the cut is known. */
  private readonly margin: number;
  private total = 0;

  constructor(headBytes: number, tailBytes: number, redact: Redact) {
    this.redact = redact;
    this.margin = redact.reach();
    this.head = Buffer.alloc(headBytes + this.margin);
    this.tail = Buffer.alloc(this.margin + tailBytes);
  }

  add(chunk: Buffer): void {
    if (this.total < this.head.length) chunk.copy(this.head, this.total);
    const last = chunk.subarray(-this.tail.length);
    this.tail.copyWithin(0, last.length);
    last.copy(this.tail, this.tail.length - last.length);
    this.total += chunk.length;
  }

  text(): string {
    const { head, tail, total, margin, missing, redact } = this;
    if (missing > 0) {
      const [start, end] = [redact.excerpt(head, 0, head.length - margin), redact.excerpt(tail, margin, tail.length)];
      return `${start}\n[cut: ${missing} bytes]\n${end}`;
    }
    const rest = tail.subarray(head.length + tail.length - total);
    return redact(Buffer.concat([head.subarray(0, total), rest]).toString());
  }

  get isCut(): boolean {
    return this.missing > 0;
  }

  private get missing(): number {
    return this.total - this.head.length - this.tail.length + 2 * this.margin;
  }
}
