/** Lets a vendor's JSON block stand in the YAML file as it was published, outer braces and comments included. */

import { type Document, isMap, isScalar, isSeq, type Pair } from "yaml";

const MARK = "pasted block ";
const TEXT = /"(?:[^"\\]|\\.)*"/g;
const TEXT_OR_COMMENT = new RegExp(`(${TEXT.source})|(?<=^|[\\s,{[])//.*`, "g");

/** Makes each block the value of a key of its own, which is valid YAML. Every line keeps its number. */
export function markBlocks(lines: readonly string[], keys: readonly string[]): string[] {
  const plain = lines.map((line) => line.replace(TEXT_OR_COMMENT, "$1"));
  let depth = 0;
  return lines.map((line, index) => {
    const opens = depth === 0 && line.startsWith("{") && keys.includes(firstKey(plain.slice(index)));
    if (!opens && depth === 0) return line;
    const text = plain[index] ?? "";
    for (const [brace] of text.replace(TEXT, "").matchAll(/[{}]/g)) depth += brace === "{" ? 1 : -1;
    return `${opens ? `${MARK}${index}:` : ""} ${text.trimStart()}`;
  });
}

function firstKey(lines: string[]): string {
  return /^\{\s*"([^"]+)"\s*:/.exec(lines.join("\n"))?.[1] ?? "";
}

/** Puts the keys of each marked block in its place, joining those in `keys`. It returns those given twice. */
export function mergeBlocks({ contents }: Document, keys: readonly string[]): Pair[] {
  if (!isMap(contents)) return [];
  const twice: Pair[] = [];
  const keyOf = ({ key }: Pair): string => String(isScalar(key) ? key.value : key);
  const add = (pairs: Pair[], pair: Pair): void => {
    const earlier = pairs.find((other) => keyOf(other) === keyOf(pair));
    if (!earlier) pairs.push(pair);
    else if (pairs !== contents.items || !keys.includes(keyOf(pair))) twice.push(pair);
    else if (isScalar(earlier.value)) earlier.value = pair.value;
    else if (isSeq(pair.value) && isSeq(earlier.value)) earlier.value.items.push(...pair.value.items);
    else if (!isMap(pair.value) || !isMap(earlier.value)) twice.push(pair);
    else for (const item of pair.value.items) add(earlier.value.items, item);
  };
  const blocks = contents.items.filter((pair) => keyOf(pair).startsWith(MARK));
  contents.items = contents.items.filter((pair) => !blocks.includes(pair));
  for (const pair of blocks.flatMap(({ value }) => (isMap(value) ? value.items : []))) add(contents.items, pair);
  return twice;
}
