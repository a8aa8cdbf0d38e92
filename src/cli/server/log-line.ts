/** A line of the log, for a person at a terminal. */

/** 09:30:00 warn: the channel refused a notice (channel: ops, status: 403) */
export function readableLogLine(line: string): string {
  try {
    return describe(JSON.parse(line));
  } catch {
    // Masking a secret that is all digits can spoil the JSON.
    return line.trimEnd();
  }
}

interface Entry {
  time: string;
  level: string;
  msg?: string;
  err?: { stack?: string; message?: string };
}

function describe({ time, level, msg = "", err, ...fields }: Entry): string {
  const details = Object.entries(fields).map(
    ([name, value]) => `${name}: ${typeof value === "string" ? value : JSON.stringify(value)}`,
  );
  const clock = new Date(time).toTimeString().slice(0, 8);
  const first = `${clock} ${level}: ${msg}${details.length > 0 ? ` (${details.join(", ")})` : ""}`;
  const cause = err && (err.stack ?? err.message ?? JSON.stringify(err));
  // Further lines are indented, so that no logged text can pass for an entry or a card.
  return (cause ? `${first}\n${cause}` : first).replaceAll("\n", "\n  ");
}
