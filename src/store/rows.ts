/** Makes rows of the lists of values that a driver gives. */

export type MakeRow = (values: readonly unknown[]) => object;

/** V8 keeps an object that is given many names one by one as a dictionary, which is slow to read and to copy. */
export function rowMaker(names: readonly string[]): MakeRow {
  const empty = JSON.parse(JSON.stringify(Object.fromEntries(names.map((name) => [name, null]))));
  return (values) => {
    const row = { ...empty };
    for (let at = 0; at < names.length; at++) row[names[at] as string] = values[at];
    return row;
  };
}
