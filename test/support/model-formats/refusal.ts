/**
 * How a rule refuses a request. Beside each rule is its source: a provider's own documents, "SDK docs" for those of
 * its AI SDK package, or "reported" for an error that users have quoted but that is in no document that we read.
 */

export class Refusal extends Error {
  status: number;
  /** Fields for the provider's error shape, such as `code`. */
  more;

  constructor(message: string, { status = 400, ...more } = {}) {
    super(message);
    this.status = status;
    this.more = more;
  }
}

export function refuseIf(condition: unknown, message: string, more = {}) {
  if (condition) throw new Refusal(message, more);
}

export const words = (text: string) => text.trim().split(/\s+/);

export const unknownKey = (object: object, known: string[]) => Object.keys(object).find((key) => !known.includes(key));

export const repeated = (values: unknown[]) => values.find((value, index) => values.indexOf(value) < index);

/** A schema and every schema inside it, each with its path. */
export function* schemasIn(schema, at = "") {
  if (schema?.constructor !== Object) return;
  yield [schema, at];
  for (const [name, child] of Object.entries(schema.properties ?? {}))
    yield* schemasIn(child, `${at}.properties[${name}]`);
  yield* schemasIn(schema.items, `${at}.items`);
  for (const keyword of ["anyOf", "oneOf", "allOf"]) {
    for (const [index, child] of (schema[keyword] ?? []).entries())
      yield* schemasIn(child, `${at}.${keyword}[${index}]`);
  }
}
