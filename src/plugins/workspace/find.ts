/** Finds text in linear time. With a long text to find, `indexOf` can take minutes over a file that repeats itself. */

/** The first two places at which `wanted` begins. They may overlap. This is Knuth, Morris and Pratt's search. */
export function firstTwo(text: string, wanted: string): number[] {
  const fallback = new Int32Array(wanted.length);
  const extend = (matched: number, code: number): number => {
    let length = matched;
    while (length > 0 && wanted.charCodeAt(length) !== code) length = fallback[length - 1] ?? 0;
    return wanted.charCodeAt(length) === code ? length + 1 : 0;
  };
  for (let at = 1; at < wanted.length; at++) fallback[at] = extend(fallback[at - 1] ?? 0, wanted.charCodeAt(at));
  const places: number[] = [];
  for (let at = 0, matched = 0; at < text.length && places.length < 2; at++) {
    matched = extend(matched, text.charCodeAt(at));
    if (matched === wanted.length) places.push(at + 1 - matched);
  }
  return places;
}
