/** Small pieces of wording that several layers share. */

/** The start of some text, on one line, cut at a word where it is too long. */
export function headline(text: string, length = 60): string {
  const characters = [
    ...text
      .trim()
      .slice(0, length * 8)
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim(),
  ];
  if (characters.length <= length) return characters.join("");
  const start = characters.slice(0, length).join("");
  const space = start.lastIndexOf(" ");
  return `${space > length / 2 ? start.slice(0, space) : characters.slice(0, length - 1).join("")}…`;
}

/** The same for texts that differ only in letter case, spacing or the encoding of accents. */
export function fold(text: string): string {
  // Lower case alone would keep ß apart from ss, and a final sigma from any other.
  return text.trim().replace(/\s+/g, " ").toLowerCase().toUpperCase().normalize();
}

export function cut(text: string, length: number): string {
  if (text.length <= length) return text;
  const start = text.slice(0, length).replace(/[\ud800-\udbff]$/, "");
  return `${start}\n[cut: ${text.length - start.length} more characters]`;
}

/** 950, 84.2k, 61k, 2M */
export function formatCount(count: number): string {
  if (count < 1000) return String(count);
  const [size, unit] = count < 999_950 ? [1e3, "k"] : [1e6, "M"];
  return `${Math.round((count * 10) / size) / 10}${unit}`;
}

/** 320ms, 4.2s, 3m 5s, 2h 10m, 3d 4h */
export function formatDuration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)}ms`;
  if (ms < 59_950) return `${Math.round(ms / 100) / 10}s`;
  const seconds = Math.round(ms / 1000);
  const pair = (large: number, largeUnit: string, small: number, smallUnit: string): string => {
    const rest = Math.floor((seconds % large) / small);
    return `${Math.floor(seconds / large)}${largeUnit}${rest ? ` ${rest}${smallUnit}` : ""}`;
  };
  if (seconds < 3600) return pair(60, "m", 1, "s");
  return seconds < 86_400 ? pair(3600, "h", 60, "m") : pair(86_400, "d", 3600, "h");
}
