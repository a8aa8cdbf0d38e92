/** Everything that reaches the terminal goes through here, so that no text can act as an escape sequence. */

/** Control characters other than tab and newline, and those that reorder a line. */
const UNSAFE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** The escapes are JSON's, so JSON keeps its meaning. */
export function printable(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** A file or a pipe gets it unchanged. */
export function printFile(text: string): void {
  process.stdout.write(process.stdout.isTTY ? printable(text) : text);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** For a stream of values, which is read a line at a time. */
export function printJsonLine(value: unknown): void {
  print(JSON.stringify(value));
}

/** For what is not the result, and so stays out of a pipe. */
export function note(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function warn(warnings: readonly string[] = []): void {
  for (const warning of warnings) note(`Warning: ${warning}`);
}
