/**
 * Cuts a server's JSON Schema down to what every provider accepts. The server still checks a call in full.
 * Names and choices are sorted: a server's own order may change at its restart, and providers cache by the byte.
 */

export type Node = Record<string, unknown>;

const DEEPEST = 12;
/** References can repeat each other, and so grow without bound when written out. */
const MOST_NODES = 1000;
const TYPES = ["string", "number", "integer", "boolean", "array", "object"];
const ANY_VALUE = ["string", "number", "boolean", "object"];

export const nodeOf = (value: unknown): Node => (typeof value === "object" && value !== null ? (value as Node) : {});
export const listOf = (value: unknown): unknown[] => [value ?? []].flat();
const textsOf = (values: unknown[]): string[] => [...new Set(values.filter(isPlain).map(String))].sort();
const isPlain = (value: unknown): boolean => typeof value !== "object";

export function portableSchema(root: Node): Node {
  let nodes = 0;

  /** Writes out `$ref` and `allOf`. A reference inside itself becomes a plain object. */
  function flattened(value: unknown, path: unknown[]): Node {
    if (++nodes > MOST_NODES || path.length > DEEPEST || path.includes(value)) return { type: "object" };
    const { $ref, allOf, ...own } = nodeOf(value);
    const keys = typeof $ref === "string" ? $ref.split("/").slice(1) : undefined;
    const target = keys?.reduce<unknown>((node, key) => nodeOf(node)[key], root);
    const parts = [...listOf(target), ...listOf(allOf)].map((part) => flattened(part, [...path, value]));
    return merged([...parts, own]);
  }

  function cutDown(value: unknown, path: unknown[]): Node {
    const node = flattened(value, path);
    const inner = (child: unknown): Node => cutDown(child, [...path, value]);
    const described = typeof node.description === "string" ? { description: node.description } : {};
    const branches = listOf(node.anyOf ?? node.oneOf).filter((branch) => nodeOf(branch).type !== "null");
    if (branches.length > 0 && !node.properties) return { ...either(branches.map(inner)), ...described };
    const choices = listOf(node.enum ?? node.const).filter(isPlain);
    const implied = node.properties ? "object" : node.items ? "array" : typeof choices[0];
    const types = TYPES.filter((type) => listOf(node.type ?? implied).includes(type));
    const typed = (types.length > 0 ? types : ANY_VALUE).map((type): Node => {
      if (type === "array") return { type, items: inner(listOf(node.items ?? node.prefixItems)[0]) };
      // Gemini takes a list of choices only for text, and no empty choice.
      if (type === "string" && choices.length > 0 && !choices.includes("")) return { type, enum: textsOf(choices) };
      if (type !== "object" || !node.properties) return { type };
      const fields = nodeOf(node.properties);
      const properties = Object.fromEntries(textsOf(Object.keys(fields)).map((name) => [name, inner(fields[name])]));
      const required = textsOf(listOf(node.required)).filter((name) => Object.hasOwn(properties, name));
      return { type, properties, ...(required.length > 0 && { required }) };
    });
    return { ...either(typed), ...described };
  }

  // The top must be one object, so alternatives there give their fields as optional ones.
  const top = flattened(root, []);
  const options = listOf(top.anyOf ?? top.oneOf).map((option) => ({ properties: flattened(option, []).properties }));
  return cutDown(merged([{ properties: {} }, ...options, top, { type: "object" }]), []);
}

function either(options: Node[]): Node {
  return options.length === 1 ? { ...options[0] } : { anyOf: options };
}

function merged(parts: Node[]): Node {
  const fields = parts.flatMap(({ properties }) => (properties ? [nodeOf(properties)] : []));
  return Object.assign({}, ...parts, {
    properties: fields.length > 0 ? Object.assign({}, ...fields) : undefined,
    required: [...new Set(parts.flatMap(({ required }) => listOf(required)))],
  });
}
