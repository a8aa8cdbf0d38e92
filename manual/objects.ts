/** What operations return. An object with an `id` in its schema is shown once, and linked to. */
import { z } from "zod";
import type { JsonSchema } from "../src/base/input/json-schema.ts";
import type { Operation } from "../src/engine/core/operation.ts";
import { code, linkTo, sentence, table } from "./markdown.ts";
import { RESULT_MEANINGS } from "./meanings.ts";
import { type Property, propertiesOf, typeOf } from "./values.ts";

/** An object with fewer fields could lie inside another by chance. */
const FEWEST_SHARED = 5;

export class Results {
  readonly named: Record<string, JsonSchema>;

  constructor(operations: readonly Operation[]) {
    this.named = Object.assign({}, ...operations.map((operation) => wrapped(operation).$defs));
  }

  /** In words that follow "It answers with". */
  of(operation: Operation): string {
    if (operation.output instanceof z.ZodFile) return "the file";
    return this.#shape(wrapped(operation).properties?.output as JsonSchema) || "an object";
  }

  /** A heading and a table for each named object. */
  blocks(): string[] {
    return Object.keys(this.named)
      .sort()
      .flatMap((name) => {
        const { base, own } = this.#split(this.named[name] ?? {}, name);
        const rows = own.map(({ name: field, schema }) => [
          code(field),
          this.#type(schema),
          RESULT_MEANINGS[`${name}.${field}`] ?? sentence(schema.description ?? ""),
        ]);
        const start = base ? `It has the fields of ${linkOf(base)}, and also:` : "";
        return [`### The ${name} object`, start, table(["Field", "Type", "Meaning"], rows)];
      });
  }

  /** The largest named object whose fields it has, and the fields that it adds. */
  #split(schema: JsonSchema, itself?: string): { base?: string; own: Property[] } {
    const all = propertiesOf(schema);
    const [base, shared = []] =
      Object.entries(this.named)
        .map(([name, { properties = {} }]) => [name, Object.keys(properties)] as const)
        .filter(([name, keys]) => name !== itself && keys.length >= FEWEST_SHARED)
        .filter(([, keys]) => keys.every((key) => all.some(({ name }) => name === key)))
        .sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
    return { base, own: all.filter(({ name }) => !shared.includes(name)) };
  }

  /** Its fields, down to those of the objects directly inside it. Nothing if it is no object, or list of them. */
  #shape(schema: JsonSchema, depth = 0): string {
    if (schema.$ref) return linkOf(schema.$ref.replace(/.*\//, ""));
    const choices = (schema.oneOf ?? schema.anyOf)?.map((choice) => this.#shape(choice, depth));
    if (choices) return choices.filter(Boolean).join("; or ");
    if (schema.items) return this.#shape(schema.items as JsonSchema, depth).replace(/^./, "each: $&");
    const { base, own } = this.#split(schema);
    const fields = own.map(({ name, schema: field }) => {
      const inside = depth === 0 && this.#shape(field, 1);
      return inside ? `${code(name)} (${inside})` : code(name);
    });
    return [base && linkOf(base), fields.join(", ")].filter(Boolean).join(" plus ");
  }

  #type(schema: JsonSchema): string {
    const choices = schema.anyOf ?? [schema];
    const types = choices.map((choice) => this.#shape(choice, 1).replace(/^each: /, "list, each: ") || typeOf(choice));
    return types.join(", or ");
  }
}

/** In an object, so that an output with a name is a reference too. */
function wrapped({ output }: Operation): JsonSchema {
  return z.toJSONSchema(z.object({ output }), { unrepresentable: "any" });
}

function linkOf(name: string): string {
  return linkTo(`The ${name} object`, name);
}
