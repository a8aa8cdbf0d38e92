/** Amounts as people say them. Nothing is rounded. */
import { DAY, HOUR, MINUTE, SECOND } from "../src/base/clock.ts";
import { count } from "./values.ts";

type Scale = [size: number, name: string][];

const TIMES: Scale = [
  [DAY, "days"],
  [HOUR, "hours"],
  [MINUTE, "min"],
  [SECOND, "s"],
  [1, "ms"],
];

const SIZES: Scale = [
  [1e9, "GB"],
  [2 ** 30, "GiB"],
  [1e6, "MB"],
  [2 ** 20, "MiB"],
  [1e3, "kB"],
  [2 ** 10, "KiB"],
  [1, "bytes"],
];

function said(amount: number, name: string): string {
  return `${count(amount)} ${amount === 1 ? name.replace(/(?<=...)s$/, "") : name}`;
}

/** In the largest unit that divides it. */
function scaled(value: number, scale: Scale): string {
  const [size, name] = scale.find(([size]) => value % size === 0) ?? scale.at(-1) ?? [1, ""];
  return said(value / size, name);
}

export const UNITS: Record<string, (value: number) => string> = {
  ms: (value) => scaled(value, TIMES),
  s: (value) => scaled(value * SECOND, TIMES),
  days: (value) => scaled(value * DAY, TIMES),
  bytes: (value) => (value > 1e6 && value % 1e4 === 0 && value < 1e9 ? said(value / 1e6, "MB") : scaled(value, SIZES)),
  characters: (value) => said(value, "characters"),
  tokens: (value) => said(value, "tokens"),
  count,
};
