/** What git would ignore. */
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import ignore, { type Ignore } from "ignore";

/** The ignore files that apply in a folder, outermost first. */
export type Rules = readonly { folder: string; patterns: Ignore }[];

function pathFrom(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/");
}

export function isIgnored(rules: Rules, path: string, isFolder: boolean): boolean {
  const verdicts = rules.map(({ folder, patterns }) => patterns.test(pathFrom(folder, path) + (isFolder ? "/" : "")));
  return verdicts.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}

/** The rules inside a folder that is entered, even if an outer file would have it ignored. */
export async function enter(outer: Rules, inner: string): Promise<Rules> {
  const rules = outer.map(({ folder, patterns }) => {
    const path = `${pathFrom(folder, inner)}/`;
    if (!patterns.ignores(path)) return { folder, patterns };
    return { folder, patterns: patternsOf(patterns).add(`!/${path.replace(/[\\*?[\]]/g, "\\$&")}`) };
  });
  const file = join(inner, ".gitignore");
  if (!existsSync(file)) return rules;
  return [...rules, { folder: inner, patterns: patternsOf(new TextDecoder().decode(await readFile(file))) }];
}

function patternsOf(source: string | Ignore): Ignore {
  return ignore({ allowRelativePaths: true }).add(source);
}

/** The rules that a folder takes from the checkout around it, if it is in one. */
export async function rulesAround(folder: string): Promise<Rules> {
  const above: string[] = [];
  for (let at = folder; !existsSync(join(at, ".git")); at = dirname(at)) {
    if (at === dirname(at)) return [];
    above.unshift(dirname(at));
  }
  let rules: Rules = [];
  for (const outer of above) rules = await enter(rules, outer);
  return rules;
}
