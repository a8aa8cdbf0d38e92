/** Search. The index gives a bounded number of candidates, and they are ranked by their own words alone. */
import type { Acting, Redact, z } from "../../plugin.ts";
import { findBase, sharedBases } from "./bases.ts";
import { occurrencesIn, rowsWith, TIERS } from "./full-text.ts";
import { readPassage } from "./storage.ts";
import type { Data } from "./tables.ts";
import type { searchView } from "./views.ts";
import { type Occurrence, searchTerms } from "./words.ts";

/** @limit Knowledge and goals: The longest search query (characters) */
const MAX_QUERY_LENGTH = 2000;
/** @limit Knowledge and goals: Words of a search that count (count) */
const MAX_TERMS = 24;
const CANDIDATES = 200;
const SNIPPET_LENGTH = 240;
const BEFORE_WORD = 60;

type Results = z.infer<typeof searchView>;

interface Candidates {
  ids: number[];
  /** How much each term counts. Without it, all count the same. */
  rarity?: Map<string, number>;
}

/** Where too many match, those in which the terms weigh most are taken first. */
async function withAll(data: Data, base: number, terms: string[]): Promise<Candidates> {
  const any = await rowsWith(data, base, 0, terms, CANDIDATES);
  if (any.length < CANDIDATES) return { ids: any };
  const ids = new Set<number>();
  for (const tier of TIERS.toReversed()) {
    for (const id of tier === 0 ? any : await rowsWith(data, base, tier, terms, CANDIDATES)) {
      if (ids.add(id).size === CANDIDATES) return { ids: [...ids] };
    }
  }
  return { ids: any };
}

/** Those with every term that the base has at all, and then those with the rarest terms. */
async function withSome(data: Data, base: number, terms: string[]): Promise<Candidates> {
  const probes = terms.map(async (term) => ({ term, ids: await rowsWith(data, base, 0, [term], CANDIDATES) }));
  const known = (await Promise.all(probes)).filter(({ ids }) => ids.length > 0);
  const rarity = new Map(known.map(({ term, ids }) => [term, Math.log(1 + CANDIDATES / ids.length)]));
  const fullest =
    known.length > 0 && known.length < terms.length ? (await withAll(data, base, [...rarity.keys()])).ids : [];
  const rarestFirst = known.sort((a, b) => a.ids.length - b.ids.length).flatMap(({ ids }) => ids);
  return { ids: [...new Set([...fullest, ...rarestFirst])].slice(0, CANDIDATES), rarity };
}

/** Where the most terms begin close together. Of equals, the last, since the rarer a word, the later it first comes. */
function bestPlace(found: Occurrence[]): number {
  const places = found.map(({ at }) => at);
  const near = (place: number): number => places.filter((at) => at >= place && at < place + SNIPPET_LENGTH / 2).length;
  return places.toSorted((a, b) => near(b) - near(a) || b - a)[0] ?? 0;
}

async function resultOf({ db }: Data, document: number, at: number, redact: Redact): Promise<Results["items"]> {
  const passage = await readPassage(db, document, Math.max(0, at - BEFORE_WORD), SNIPPET_LENGTH, redact);
  if (!passage) return [];
  const { path, start, text, size } = passage;
  const skipped = start > 0 ? text.slice(0, at - start).search(/\s/) + 1 : 0;
  const isCut = start + text.length < size;
  const words = passage.masked(skipped).replace(/\s+/g, " ");
  const snippet = `${start > 0 ? "…" : ""}${isCut ? `${words.replace(/ \S{0,30}$/, "")}…` : words}`.trim();
  return [{ path, snippet, offset: start + skipped }];
}

export async function search(
  data: Data,
  { query, kb, limit = 10 }: { query: string; kb?: string | undefined; limit?: number | undefined },
  { caller }: Acting,
  redact: Redact,
): Promise<Results> {
  const base = await findBase(data.db, caller, kb);
  const typed = searchTerms(query.slice(0, MAX_QUERY_LENGTH));
  const terms = typed.slice(0, MAX_TERMS);
  if (terms.length === 0) return { items: [], note: "The query has no words to search for." };

  let candidates = base ? await withAll(data, base.seq, terms) : { ids: [] };
  if (base && candidates.ids.length === 0 && terms.length > 1) candidates = await withSome(data, base.seq, terms);
  const { ids, rarity } = candidates;
  const ranked = [...(await occurrencesIn(data, ids, terms))]
    .map(([document, found]) => {
      // Having a term at all counts for as much as any repeating of it.
      const score = [...found].reduce((sum, [term, { weight }]) => sum + (100 + weight) * (rarity?.get(term) ?? 1), 0);
      return { document, score, found: [...found.values()] };
    })
    .sort((a, b) => b.score - a.score || b.document - a.document);
  const best = ranked.slice(0, limit);
  const items = (
    await Promise.all(best.map((one) => resultOf(data, one.document, bestPlace(one.found), redact)))
  ).flat();

  const count = `${ids.length >= CANDIDATES ? "at least " : ""}${ranked.length}`;
  const notes = [
    (typed.length > MAX_TERMS || query.length > MAX_QUERY_LENGTH) && "Only the start of the query was used.",
    items.length === 0 && (kb ? "Nothing found." : `Nothing found in your private base.${await sharedBases(data.db)}`),
    items.length > 0 &&
      best.every(({ found }) => found.length < terms.length) &&
      "No document has all the words. These have some.",
    ranked.length > limit && `These are ${limit} of ${count} matches. Add words, or raise limit.`,
  ].filter(Boolean);
  return { items, ...(notes.length > 0 && { note: notes.join(" ") }) };
}
