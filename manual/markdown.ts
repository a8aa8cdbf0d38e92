/** As much Markdown as the reference needs. */

export function code(text: unknown): string {
  return `\`${text}\``;
}

export function codes(texts: readonly unknown[]): string {
  return texts.map(code).join(", ");
}

/** For text that was not written as Markdown. What it has between backticks stays code. */
export function escaped(text: string): string {
  return text.replace(/`[^`]*`|[*<[]/g, (found) => (found.length > 1 ? found : `\\${found}`));
}

/** Help texts and models' descriptions go without a capital or a full stop. */
export function sentence(text: string): string {
  // A name such as provider/model keeps its small letter, and so does a list of values.
  const capitalised = text.replace(/^[a-z](?=[a-z'-]*(?:[ ;:]|$))/, (letter) => letter.toUpperCase());
  return escaped(capitalised.replace(/(?<=[^.?])$/, "."));
}

/** A column with nothing in it is left out, and so is a table with no rows. */
export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  if (rows.length === 0) return "";
  const isUsed = (_: string, column: number): boolean => rows.some((row) => row[column]);
  const line = (cells: readonly string[]): string => {
    const shown = cells.filter(isUsed).map((cell) => cell.replaceAll("|", "\\|"));
    return `| ${shown.join(" | ")} |`;
  };
  return [line(headings), `|${"---|".repeat(headings.filter(isUsed).length)}`, ...rows.map(line)].join("\n");
}

/** To a heading of the same page, unless another is named. */
export function linkTo(heading: string, text = heading, page = ""): string {
  const anchor = heading.toLowerCase().replace(/[^\w -]/g, "");
  return `[${text}](${page}#${anchor.replaceAll(" ", "-")})`;
}

export function contents(headings: readonly string[]): string {
  return headings.map((heading) => linkTo(heading)).join(" ·\n");
}

/** By heading, the names that go under it. */
export type Groups = Record<string, RegExp>;

/** Each item goes to the first group that takes its name. */
export function grouped<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
  groups: Groups,
): [string, Item[]][] {
  const headingOf = (item: Item): string => {
    const [heading] = Object.entries(groups).find(([, names]) => names.test(nameOf(item))) ?? [];
    if (!heading) throw new Error(`${nameOf(item)} fits under no heading. Add it to its page in manual/pages/.`);
    return heading;
  };
  return Object.keys(groups).map((heading) => [heading, items.filter((item) => headingOf(item) === heading)]);
}
