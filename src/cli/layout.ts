/** Tables, lists of fields, times and cards, as text. */
import { createRequire } from "node:module";
import { headline } from "../base/text.ts";
import { printable } from "./output.ts";

type Cell = string | number | boolean | null | undefined;

/** A heading, and how to get its cell from a row. */
export type Columns<Row> = Record<string, (row: Row) => Cell>;

const MAX_CELL = 48;

// These two take as long to load as all the rest of a command, and most output needs neither.
const load = createRequire(import.meta.url);
const ONE_COLUMN_EACH = /^[ -~…]*$/;

function stringWidth(text: string): number {
  return ONE_COLUMN_EACH.test(text) ? text.length : load("string-width").default(text);
}

function wrap(text: string, width: number): string {
  return load("wrap-ansi").default(text, width, { hard: true, trim: false });
}

function cellText(cell: Cell): string {
  if (typeof cell === "boolean") return cell ? "yes" : "no";
  return String(cell ?? "-");
}

function pad(text: string, width: number): string {
  return text + " ".repeat(Math.max(width - stringWidth(text), 0));
}

export function table<Row>(rows: readonly Row[], columns: Columns<Row>): string {
  const padded = Object.entries(columns).map(([heading, cellOf]) => {
    const cells = [heading.toUpperCase(), ...rows.map((row) => printable(headline(cellText(cellOf(row)), MAX_CELL)))];
    const width = Math.max(...cells.map((cell) => stringWidth(cell)));
    return cells.map((cell) => pad(cell, width));
  });
  const line = (index: number): string => padded.map((cells) => cells[index]).join("  ");
  return Array.from({ length: rows.length + 1 }, (_, index) => line(index).trimEnd()).join("\n");
}

/** One field a line. Those with no value are left out, and further lines of a value are indented. */
export function details(fields: Record<string, Cell>): string {
  const given = Object.entries(fields).filter(([, value]) => value !== null && value !== undefined && value !== "");
  const width = Math.max(...given.map(([name]) => name.length)) + 2;
  const indented = (value: Cell): string => cellText(value).replace(/\n(?=.)/g, `\n${" ".repeat(width)}`);
  return given.map(([name, value]) => name.padEnd(width) + indented(value)).join("\n");
}

const MOST_LINES = 40;

/** Two texts in columns. Every line carries both borders, so neither can pass for the other. */
export function sideBySide(left: string, right: string): string {
  const width = Math.floor((Math.min(Math.max(process.stdout.columns || 120, 40), 200) - 5) / 2);
  const [a = [], b = []] = [left, right].map((text) => {
    const lines = wrap(printable(text).replaceAll("\t", "  "), width).split("\n");
    const more = lines.length - MOST_LINES;
    return more > 1 ? [...lines.slice(0, MOST_LINES), `… ${more} more lines`] : lines;
  });
  const line = (index: number): string => `│ ${pad(a[index] ?? "", width)} │ ${b[index] ?? ""}`.trimEnd();
  return Array.from({ length: Math.max(a.length, b.length) }, (_, index) => line(index)).join("\n");
}

/** 2027-07-01 09:00:00 +05:30, or 2027-07-01 03:30:00 UTC */
export function time(iso: string): string {
  return iso.replace(/T([\d:]+)(?:\.\d+)?/, " $1 ").replace(/(Z|\+00:00)$/, "UTC");
}

/** Every line carries the border, so an answer cannot pass itself off as another card. */
export function card(text: string): string {
  const { columns } = process.stdout;
  const fitted = columns > 20 ? wrap(printable(text), columns - 2) : text;
  const [heading, ...lines] = fitted.split("\n");
  return [`┌ ${heading}`, ...lines.map((line) => (line ? `│ ${line}` : "│")), "└"].join("\n");
}
