/**
 * What a pattern can cost, known before it is compiled or run. A step is one part of a regex tried on one character.
 * Steps are counted rather than timed, so that a pattern gets the same answer on any machine.
 */

/**
 * Under a tenth of a second.
 * @limit Events and webhooks: The matching steps of a trigger for one event, where a regex takes its parts times the text's length; it also bounds compiling the trigger's regexes (count)
 */
export const MOST_STEPS = 2_000_000;

/** Compiling, as measured in steps of matching. */
const FOR_A_PART = 100;
const FOR_A_UNICODE_CLASS = 12_000;
/** Up to this length, the engine finds plain text in linear time. */
const QUICKLY_FOUND = 250;

const PART = /\\Q.*?(?:\\E|$)|\\[pPx]\{[^}]*\}|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]?|\{(\d+)(?:,(\d*))?\}|./gs;
const END_OF_WIDE_RANGE = /-(?:\\x\{([\da-f]+)\}|([^\0-\xff]))/giu;

/** Roughly how many parts a regex has once its repeats are written out. */
export function partsOf(regex: string): number {
  const outer: number[] = [];
  let sum = 0;
  let last = 0;
  for (const [part, least, most] of regex.matchAll(PART)) {
    if (part === "(") {
      outer.push(sum);
      sum = last = 0;
    } else if (part === ")") {
      last = sum;
      sum += outer.pop() ?? 0;
    } else if (least !== undefined) {
      const repeated = last * Math.min(Math.max(1, Number(most || least)), MOST_STEPS);
      sum = Math.min(sum + repeated - last, MOST_STEPS);
      last = Math.min(repeated, MOST_STEPS);
    } else {
      last = part.startsWith("\\Q") ? part.length : 1;
      sum += last;
    }
  }
  return outer.reduce((all, more) => all + more, sum);
}

export function stepsToCompile(regex: string): number {
  const classes = regex.match(/\\p/gi)?.length ?? 0;
  // To ignore case, each character of a range is looked up.
  const ranges = /\(\?[a-zA-Z]*i/.test(regex) ? [...regex.matchAll(END_OF_WIDE_RANGE)] : [];
  const ends = ranges.map(([, hex, end = ""]) => (hex ? Number.parseInt(hex, 16) : (end.codePointAt(0) ?? 0)));
  const folding = ends.reduce((all, end) => all + Math.min(end, 0x20000), 0);
  return partsOf(regex) * FOR_A_PART + classes * FOR_A_UNICODE_CLASS + folding;
}

/** For `contains` and `glob`. */
export function stepsToFind(wanted: string, text: string): number {
  return wanted.length + (text.length * (wanted.length > QUICKLY_FOUND ? wanted.length : 10)) / 100;
}
