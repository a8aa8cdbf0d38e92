/** One server's memory of what it has sent, against which it checks what comes back. */
import { randomBytes } from "node:crypto";

export class Issued {
  #serial = 0;
  #calls = 0;
  #facts = new Map();
  #raw: Buffer[] = [];

  nextReply = () => ++this.#serial;
  nextCall = () => ++this.#calls;

  /** Base64, as the real ones are. A script may choose its own, and use it more than once. */
  sign(signature = randomBytes(24).toString("base64")) {
    if (!this.#facts.has(signature)) this.#facts.set(signature, []);
    return signature;
  }

  note(key: string, fact: object) {
    this.#facts.set(key, [...this.facts(key), fact]);
  }

  facts(key: string) {
    return this.#facts.get(key) ?? [];
  }

  /** A raw reply is not parsed, so whatever it holds counts as issued, and as bound to nothing. */
  noteRaw(body: string | Buffer) {
    this.#raw.push(Buffer.from(body));
  }

  knows(signature: string | undefined) {
    return Boolean(signature) && (this.#facts.has(signature) || this.#raw.some((body) => body.includes(signature)));
  }
}
