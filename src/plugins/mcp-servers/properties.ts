/** Gives a schema's properties names that every provider takes, and gives a call's arguments the server's names back. */
import { listOf, type Node, nodeOf } from "./schema.ts";

/** Gemini's rule. Claude's, also on Bedrock, allows `.`, `-` and a leading digit besides. */
const PORTABLE = /^[A-Za-z_]\w{0,63}$/;
/** It leaves room for a number that tells two names apart. */
const LONGEST_STEM = 58;

/** `schema` is one that `portableSchema` gave. */
export function withPortableNames(schema: Node): { parameters: Node; restore(input: object): object } {
  const aliases = aliasesOf(namesIn(schema));
  if (aliases.size === 0) return { parameters: schema, restore: (input) => input };
  const originals = new Map([...aliases].map(([name, alias]) => [alias, name]));

  function renamed(node: Node): Node {
    const { properties, required, items, anyOf } = node;
    const fields = Object.entries(nodeOf(properties)).map(([name, value]) => {
      const field = renamed(nodeOf(value));
      const alias = aliases.get(name);
      // The server's descriptions and errors use its own name.
      const description = `The server calls this ${JSON.stringify(name)}. ${field.description ?? ""}`.trim();
      return alias ? [alias, { ...field, description }] : [name, field];
    });
    return {
      ...node,
      ...(properties !== undefined && { properties: Object.fromEntries(fields) }),
      ...(required !== undefined && { required: listOf(required).map((name) => aliases.get(String(name)) ?? name) }),
      ...(items !== undefined && { items: renamed(nodeOf(items)) }),
      ...(anyOf !== undefined && { anyOf: listOf(anyOf).map((option) => renamed(nodeOf(option))) }),
    };
  }

  /** It follows the schema, so the keys of a free-form object stay as the model wrote them. */
  function restored(value: unknown, schemas: unknown[]): unknown {
    const nodes = schemas.flatMap(optionsOf);
    if (nodes.length === 0 || typeof value !== "object" || value === null) return value;
    const items = nodes.flatMap((node) => listOf(node.items));
    if (Array.isArray(value)) return value.map((item) => restored(item, items));
    const entries = Object.entries(value).map(([key, item]) => {
      const name = originals.get(key) ?? key;
      const fields = nodes.flatMap(({ properties }) => listOf(nodeOf(properties)[name]));
      return [fields.length > 0 ? name : key, restored(item, fields)];
    });
    return Object.fromEntries(entries);
  }

  return { parameters: renamed(schema), restore: (input) => nodeOf(restored(input, [schema])) };
}

function optionsOf(schema: unknown): Node[] {
  const node = nodeOf(schema);
  return node.anyOf ? listOf(node.anyOf).flatMap(optionsOf) : [node];
}

function namesIn(schema: unknown): string[] {
  return optionsOf(schema).flatMap(({ properties, items }) => [
    ...Object.keys(nodeOf(properties)),
    ...[...Object.values(nodeOf(properties)), ...listOf(items)].flatMap(namesIn),
  ]);
}

/** One table for the whole tool, so that an alias means the same in every alternative of a value. */
function aliasesOf(names: string[]): Map<string, string> {
  const taken = new Set(names);
  const aliases = new Map<string, string>();
  for (const name of [...taken].filter((each) => !PORTABLE.test(each)).sort()) {
    const stem = name
      .replace(/\W/g, "_")
      .replace(/^(?=\d|$)/, "_")
      .slice(0, LONGEST_STEM);
    let alias = stem;
    for (let number = 2; taken.has(alias); number++) alias = `${stem}_${number}`;
    taken.add(alias);
    aliases.set(name, alias);
  }
  return aliases;
}
