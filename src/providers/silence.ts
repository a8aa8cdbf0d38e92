/** Notices a reply that has gone silent. */
import { BlockList, isIP } from "node:net";
import type { Clock } from "../base/clock.ts";

const PRIVATE = ["127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16", "100.64.0.0/10"];
const ranges = new BlockList();
for (const range of [...PRIVATE, "::1/128", "fc00::/7", "fe80::/10"]) {
  const [network = "", bits] = range.split("/");
  ranges.addSubnet(network, Number(bits), isIP(network) === 6 ? "ipv6" : "ipv4");
}

export function isPrivate(host: string): boolean {
  const address = host.replace(/^\[|\]$/g, "");
  return isIP(address) !== 0 && ranges.check(address, isIP(address) === 6 ? "ipv6" : "ipv4");
}

export class Silence {
  readonly #clock: Clock;
  readonly #limit: number;
  readonly #onExpired: () => void;
  #heardAt = 0;
  #cancel: (() => void) | undefined;

  /** A `limit` of 0 is never. */
  constructor(clock: Clock, limit: number, onExpired: () => void) {
    this.#clock = clock;
    this.#limit = limit;
    this.#onExpired = onExpired;
  }

  /** Counts from now. */
  restart(): void {
    this.#heardAt = this.#clock.elapsed();
    if (!this.#cancel && this.#limit > 0) this.#lookAfter(this.#limit);
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }

  /** One timer for many chunks. */
  #lookAfter(ms: number): void {
    this.#cancel = this.#clock.after(ms, () => {
      const left = this.#heardAt + this.#limit - this.#clock.elapsed();
      if (left > 0) this.#lookAfter(left);
      else this.#onExpired();
    });
  }
}
