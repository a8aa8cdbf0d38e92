/** A task as a Markdown file: its fields as front matter, and its prompt as the body. */
import { RouseError } from "../../base/errors.ts";
import { isMapping, nameOf, type Path } from "../../base/input/schema.ts";
import { readYaml } from "../../config/yaml.ts";

const FENCE = /^---\s*$/;

export interface TaskFile {
  file: string;
  /** Unchecked, with `prompt`. */
  fields: Record<string, unknown>;
  /** Where each field, and each item of a list, starts. */
  lines: Record<string, number>;
}

/** Throws `invalid`, with the file and line. */
export function readTaskFile(bytes: Uint8Array, file: string): TaskFile {
  const refuse = (line: number, fault: string): RouseError => new RouseError("invalid", `${file}:${line}: ${fault}`);
  const lines = decode(bytes, refuse).split(/\r\n?|\n/);
  const start = lines.findIndex((line) => line.trim());
  if (lines[start]?.trim() !== "---") {
    throw refuse(Math.max(1, start + 1), "A task file starts with a line of ---, then its fields, then --- again.");
  }
  const end = lines.findIndex((line, index) => index > start && FENCE.test(line));
  if (end < 0) throw refuse(start + 1, "The fields that start here never end. Put a line of --- before the prompt.");

  const { value, lineOf } = readYaml(`${lines.slice(0, end).with(start, "").join("\n")}\n`, file, []);
  const given = value ?? {};
  if (!isMapping(given)) throw refuse(lineOf([]), "Write each field on a line of its own, as in timezone: UTC");
  if ("prompt" in given) throw refuse(lineOf(["prompt"]), "The prompt goes below the second ---, with no key.");
  const body = lines.findIndex((line, index) => index > end && line.trim());
  if (body < 0) throw refuse(end + 1, "The prompt is missing. Write it below this line.");

  const paths = Object.entries(given).flatMap(([key, item]): Path[] => [
    [key],
    ...(Array.isArray(item) ? item.map((_, index) => [key, index]) : []),
  ]);
  const trimmed = Object.entries(given).map(([key, item]) => [key, typeof item === "string" ? item.trim() : item]);
  return {
    file,
    fields: { ...Object.fromEntries(trimmed), prompt: lines.slice(body).join("\n").trimEnd() },
    lines: { ...Object.fromEntries(paths.map((path) => [nameOf(path), lineOf(path)])), prompt: body + 1 },
  };
}

/** PowerShell's `>` writes UTF-16, with a byte-order mark. */
function decode(bytes: Uint8Array, refuse: (line: number, fault: string) => RouseError): string {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8";
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    if (!text.includes("\0")) return text;
  } catch {}
  const lines = new TextDecoder(encoding).decode(bytes).split("\n");
  const index = lines.findIndex((line) => line.includes("\ufffd") || line.includes("\0"));
  throw refuse(index + 1, "This is not UTF-8 text. Save the file as UTF-8.");
}

/** The line of a field, or else of the file's start. */
export function lineIn({ lines }: Pick<TaskFile, "lines">, path: Path): number {
  const key = [nameOf(path), nameOf(path.slice(0, 1))].find((name) => Object.hasOwn(lines, name));
  return (key && lines[key]) || 1;
}
