/** Puts the config in force again while the engine runs. All that can refuse it comes before anything changes. */
import { RouseError } from "../../base/errors.ts";
import type { Config } from "../../config/config.ts";
import type { Core } from "../core/core.ts";
import type { MachineReport, Reloaded } from "../core/reloading.ts";
import type { CurrentSettings, Settings } from "../core/settings.ts";
import { readDeclared } from "../scheduler/declared.ts";
import { reviewOwners } from "../scheduler/owners.ts";
import { followConfig } from "../scheduler/start-up.ts";
import { syncDeclared } from "../scheduler/sync.ts";
import { assertConfigPriced } from "../usage/cost-limits.ts";
import { changesBetween, fingerprintOf, type Loaded, needsRestart, withFixedPart } from "./changes.ts";
import { Machines } from "./machines.ts";

interface Parts {
  settings: CurrentSettings;
  settingsFor(config: Config): Settings;
  readConfig(): Config;
  /** Tells what lives long that the settings are new. It never rejects. */
  wake(): Promise<void>;
}

interface Next extends Loaded {
  settings: Settings;
  readAt: number;
  report: Omit<Reloaded, "dry_run" | "machines">;
}

export class Reloader {
  readonly #core: Core;
  readonly #parts: Parts;
  #declared: Loaded["declared"] = [];
  #machines: Machines | undefined;
  #turns: Promise<unknown> = Promise.resolve();
  #asked: Promise<unknown> = Promise.resolve();
  #applying: Promise<unknown> | undefined;
  #stopped = false;

  constructor(core: Core, parts: Parts) {
    this.#core = core;
    this.#parts = parts;
  }

  async open(declared: Loaded["declared"]): Promise<void> {
    this.#declared = declared;
    if (this.#core.store.kind !== "postgres") return;
    this.#machines = await Machines.join(this.#core, (answer) =>
      this.#inTurn(async () => {
        const next = await this.#read();
        await this.#apply(next, () => answer(fingerprintOf(next)));
      }),
    );
  }

  /**
   * Set while the settings are new and the declared tasks are not yet. A run waits for it before it starts, or it
   * might meet a task whose profile has just been renamed.
   */
  get applying(): Promise<unknown> | undefined {
    return this.#applying;
  }

  async reload({ dryRun }: { dryRun: boolean }): Promise<Reloaded> {
    if (this.#stopped) throw new RouseError("unavailable", "Rouse is stopping. Its next start reads the config.");
    if (dryRun) {
      const report = await this.#inTurn(async () => this.#review(await this.#read()));
      return { dry_run: true, ...report, machines: [] };
    }
    const here: Parameters<Machines["lead"]>[0] = (askOthers) =>
      this.#inTurn(async () => {
        const next = await this.#read();
        const report = await this.#review(next);
        let machines: MachineReport[] = [];
        await this.#apply(next, async () => {
          // They come first, so that none of them starts a new task under its old config.
          machines = await askOthers(() => fingerprintOf(next));
          await syncDeclared(this.#core, next.declared, next.readAt);
          await followConfig(this.#core);
        });
        return { dry_run: false, ...report, machines };
      });
    // Apart from `#turns`: while this waits for another machine's reload, this machine has to follow that one.
    const reloaded = this.#asked.then(() => this.#machines?.lead(here) ?? here(async () => []));
    this.#asked = reloaded.catch(() => {});
    return reloaded;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await this.#asked;
    await this.#machines?.leave();
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#turns.then(work);
    this.#turns = done.catch(() => {});
    return done;
  }

  async #read(): Promise<Next> {
    const { clock, config: running, redact } = this.#core;
    const written = this.#parts.settingsFor(this.#parts.readConfig());
    const config = withFixedPart(running, written.config);
    const settings = { ...written, config };
    await assertConfigPriced({ ...settings, clock });
    const readAt = clock.now();
    const declared = await readDeclared({ ...settings, clock });
    const changes = changesBetween({ config: running, declared: this.#declared }, { config, declared });
    const report = {
      changes,
      needs_restart: needsRestart(running, written.config),
      warnings: config.warnings.map((warning) => redact(warning)),
    };
    return { settings, config, declared, readAt, report };
  }

  /** Only for the machine that writes the declared tasks. */
  async #review({ config, declared, report }: Next): Promise<Next["report"]> {
    const ofOwners = await reviewOwners(config, this.#core.store.db, declared);
    return { ...report, warnings: [...report.warnings, ...ofOwners] };
  }

  async #apply({ settings, declared, report }: Next, store: () => Promise<void>): Promise<void> {
    const { log } = this.#core;
    this.#parts.settings.swap(settings);
    this.#declared = declared;
    const stored = store();
    this.#applying = stored.catch(() => {});
    try {
      await stored;
    } finally {
      this.#applying = undefined;
      await this.#parts.wake();
    }
    const { changes, needs_restart, warnings } = report;
    for (const warning of warnings) log.warn(warning);
    if (needs_restart.length > 0) log.warn(`These changes need a restart: ${needs_restart.join(", ")}.`);
    log.info({ changes: changes.length, keys: changes.slice(0, 20).map(({ key }) => key) }, "reloaded");
  }
}
