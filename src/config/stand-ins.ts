/** For `rouse check --no-secrets`: values in place of the variables and files that are not there. */
import { nameOf, type Path } from "../base/input/schema.ts";
import type { Problem } from "../base/input/validate.ts";

const TEXT = "unset".repeat(8);

/** Tried in turn at each key, until one has the form that it needs. A key that takes none of them is left out. */
const FORMS = [
  TEXT,
  "https://unset.invalid/unset",
  "postgres://unset.invalid/unset",
  "smtp://unset.invalid",
  "unset@unset.invalid",
  `xoxb-${TEXT}`,
  `xapp-${TEXT}`,
  `100000:${TEXT}`,
  "10000",
  "1",
  "/unset/unset",
  "@daily",
];

export class StandIns {
  /** Each reference that had no value, as it is written. */
  readonly references = new Set<string>();
  /** By key, how many forms it has refused. */
  readonly #refused = new Map<string, number>();
  #blamed = new Set<string>();

  valueAt(path: Path, reference: string): string {
    this.references.add(reference);
    const refused = this.#refused.get(nameOf(path)) ?? 0;
    this.#refused.set(nameOf(path), refused);
    return FORMS[refused] ?? TEXT;
  }

  isLeftOut(path: Path): boolean {
    return this.#refused.get(nameOf(path)) === FORMS.length;
  }

  isAt(path: Path): boolean {
    return this.#refused.has(nameOf(path));
  }

  /** A fault of a list may be that of any stand-in inside it. */
  blame(problems: Problem[]): void {
    const names = problems.map(({ path }) => nameOf(path));
    const keys = [...this.#refused].flatMap(([key, refused]) => (refused < FORMS.length ? [key] : []));
    this.#blamed = new Set(keys.filter((key) => names.some((name) => key === name || key.startsWith(`${name}[`))));
  }

  /** Repeats the check for as long as it fails over a stand-in that has another form to try. */
  async during<T>(check: () => Promise<T>): Promise<T> {
    for (;;) {
      this.#blamed.clear();
      try {
        return await check();
      } catch (error) {
        if (this.#blamed.size === 0) throw error;
        for (const key of this.#blamed) this.#refused.set(key, (this.#refused.get(key) ?? 0) + 1);
      }
    }
  }
}
