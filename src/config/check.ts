/** Turns a configuration as written into a checked one, or reports every problem in it at once. */

import { z } from "zod";
import { RouseError } from "../base/errors.ts";
import { coerce } from "../base/input/coerce.ts";
import { isBlank, nameOf, type Path, type Schema, unwrap, valueAt } from "../base/input/schema.ts";
import { type Problem, validate } from "../base/input/validate.ts";
import { redactor } from "../base/redact.ts";
import type { AddedKinds, Config } from "./config.ts";
import { shownSafely, withVariableHidden } from "./secrets.ts";
import type { Findings, Reading, Section } from "./section.ts";
import type { StandIns } from "./stand-ins.ts";
import { expandVariables } from "./variables.ts";
import type { Source } from "./yaml.ts";

export function schemaOf(sections: readonly Section[]): z.ZodObject {
  return z.strictObject(Object.fromEntries(sections.map(({ key, schema }) => [key, schema])));
}

export function checkSections(
  sections: readonly Section[],
  given: unknown,
  { env, home, added, standIns }: { env: NodeJS.ProcessEnv; home?: string; added?: AddedKinds; standIns?: StandIns },
  from?: Source,
): Config {
  const file = from?.file ?? null;
  const findings: Findings = { env, home, file, standIns, problems: [], warnings: [] };
  const { problems, warnings } = findings;
  const { written, source } = gather(sections, given, from, findings);
  const expanded = expandVariables(isBlank(written) ? {} : written, findings);
  const { input, references, secretFiles } = expanded;
  const sectionAt = (key: unknown): Section | undefined => sections.find((section) => section.key === key);
  const show = (value: unknown, path: Path): string => shownSafely(value, path, sectionAt(path[0])?.hides?.(path));
  problems.push(...validate(schemaOf(sections), input, { show }).problems);

  // Each section is read on its own, so that a fault elsewhere does not hide those that its rules find.
  const values: Partial<Config> = {};
  const reading: Reading = {
    ...findings,
    secretFiles,
    written,
    added,
    isSound: (key) => parsed(sectionAt(key)?.schema ?? z.never(), valueAt(input, [key])) !== undefined,
    section(key) {
      const section = sectionAt(key);
      if (section && !(key in values)) {
        const value = soundPart(section.schema, valueAt(input, [key]));
        Object.assign(values, { [key]: section.resolve ? section.resolve(value, reading) : value });
      }
      return (values as Config)[key];
    },
  };
  const resolved = sections.map((section) => ({ section, value: reading.section(section.key) }));
  const found = resolved.flatMap(({ section, value }) => section.secrets?.(value, env) ?? []);
  const secrets = [...new Set([...found, ...expanded.secrets].filter((secret): secret is string => Boolean(secret)))];
  const report = (faults: Problem[]): string => {
    standIns?.blame(faults);
    const safe = faults.map((problem) => {
      const section = sectionAt(problem.path[0]);
      return withVariableHidden(section?.place?.(problem, reading.section(section.key)) ?? problem, written, input);
    });
    return listing(safe, secrets, source);
  };
  if (problems.length > 0) throw new RouseError("invalid", report(problems));
  const withKinds = (added: AddedKinds): Config => checkSections(sections, given, { env, home, added, standIns }, from);
  const config = { ...(values as Config), file, references, secretFiles, secrets, report, withKinds };
  warnings.push(...sections.flatMap((section) => section.review?.(config) ?? []));
  const real = warnings.filter(({ path }) => !standIns?.isAt(path));
  return { ...config, warnings: real.length > 0 ? report(real).split("\n") : [] };
}

function gather(
  [section, ...rest]: readonly Section[],
  given: unknown,
  from: Source | undefined,
  findings: Findings,
): { written: unknown; source: Source | undefined } {
  if (!section) return { written: given, source: from };
  if (!section.gather) return gather(rest, given, from, findings);
  const { written, origin } = section.gather(given, findings);
  return gather(rest, written, from && { file: from.file, lineOf: (path) => from.lineOf(origin(path)) }, findings);
}

function parsed(schema: Schema, value: unknown): unknown {
  return z.safeParse(schema, coerce(schema, value)).data;
}

/** The value, with defaults in place of what the schema refuses. */
function soundPart(schema: Schema, value: unknown): unknown {
  const type = unwrap(schema);
  if (!(type instanceof z.ZodObject)) return parsed(schema, value) ?? parsed(schema, undefined);
  const keys = Object.entries<Schema>(type.shape).map(([key, part]) => [key, soundPart(part, valueAt(value, [key]))]);
  return parsed(schema, value) ?? Object.fromEntries(keys);
}

function listing(problems: Problem[], secrets: string[], source: Source | undefined): string {
  // A key's first fault, such as an unset variable, is the cause of its others.
  const inFile = problems.filter(({ placed }) => !placed);
  const names = inFile.map(({ path }) => nameOf(path));
  const elsewhere = problems.flatMap(({ placed, message }) => (placed ? [message] : []));
  const lines = inFile
    .filter(({ path }, index) => names.indexOf(nameOf(path)) === index)
    .map(({ path, message }) => ({ message, line: source?.lineOf(path) ?? 0 }))
    .sort((a, b) => a.line - b.line)
    .map(({ message, line }) => (source ? `${source.file}:${line}: ${message}` : message));
  return redactor(secrets)([...lines, ...elsewhere].join("\n"));
}
