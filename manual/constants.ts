/** Works out the value of a numeric constant in src/, which need not be exported. */
import { posix } from "node:path";
import { runInNewContext } from "node:vm";
import { readSource } from "./source.ts";

/** The constant is a number, or arithmetic on other such constants, which may be imported. */
export function constantOf(file: string, name: string): number {
  const source = readSource(file);
  const [, expression] = new RegExp(`^(?:export )?const ${name}(?:: number)? =([^;]+);`, "m").exec(source) ?? [];
  if (expression === undefined) {
    const [, from] =
      new RegExp(String.raw`^(?:import|export) \{[^}]*\b${name}\b[^}]*\} from "(\..+)"`, "m").exec(source) ?? [];
    if (from === undefined) throw new Error(`src/${file} has no top-level constant ${name}.`);
    return constantOf(posix.join(posix.dirname(file), from), name);
  }
  const arithmetic = expression.replace(/\b[A-Z][A-Z\d_]*\b/g, (other) => `(${constantOf(file, other)})`);
  if (!/^[\d\s_.e+\-*/()]+$/.test(arithmetic)) throw new Error(`${name} in src/${file} is not a number or arithmetic.`);
  return runInNewContext(arithmetic);
}
