/** What every command of a turn gets: a task's own commands, the tool `shell`, and external agents. */

import { existsSync } from "node:fs";
import { mkdir, realpath, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { iso } from "../../../base/clock.ts";
import { removeFolder } from "../../../base/remove-folder.ts";
import type { CommandOptions } from "../../../sandbox/command.ts";
import { confinementOf } from "../../../sandbox/profile.ts";
import { isoInZone } from "../../../schedule/zones.ts";
import type { Db } from "../../../store/store.ts";
import type { RowOf } from "../../../store/tables.ts";
import { holdsForgeSecret } from "../../access/forge-secrets.ts";
import { ownFiles } from "../../access/own-files.ts";
import { zoneOf } from "../../users/zone.ts";
import type { Claim } from "../claim.ts";
import { isDry, whyNoCommand } from "../dry/calls.ts";
import { copyCache } from "../dry/copies.ts";
import type { CommandOutcome } from "../tool.ts";
import type { Work } from "../work.ts";
import { cacheFolders, claimFolderName, claimFolders, useCache } from "./folders.ts";
import { openState, type StateFolder } from "./state.ts";

interface Request {
  workspace: string;
  /** Beside those that every command gets. */
  variables?: Record<string, string> | undefined;
  /** A retry does not run this command again, so it starts with the state that this leaves. */
  forRetry?: boolean;
  /** It is the task's `setup` or `precheck`, which alone keep the network in a dry run. */
  prepares?: boolean;
}

/** Calls `run` with the options of one command, and then takes up what that command has left in its state. */
export async function withCommandOptions<T>(
  work: Work,
  { workspace, variables = {}, forRetry = false, prepares = false }: Request,
  run: (options: CommandOptions) => Promise<T>,
): Promise<CommandOutcome<T>> {
  const { core, claim, profile } = work;
  const dry = isDry(work);
  // A tool that only reads can still ask for a command.
  const unsafe = dry && (await whyNoCommand(work));
  if (unsafe) throw new Error(`This is a dry run, which can run no command: ${unsafe}.`);
  const origin = await claim.read((db) => originOf(db, claim.turn.conversation_id));
  const own = origin && (await ownFoldersOf(work, origin));
  const cache = own && (await useCache(core, own.cacheHolder));
  const confinement = confinementOf(profile, { hasRepo: claim.turn.repo !== null });
  const isWithheld = (value = ""): boolean =>
    Boolean(origin?.repo ?? claim.turn.repo) && holdsForgeSecret(core.config.forges, value);
  if (Object.values(variables).some(isWithheld)) {
    throw new Error("The configuration gives it a forge's token, which no command of a task with repo may have.");
  }
  const zone = origin?.timezone ?? (await claim.read((db) => zoneOf(core, db, { userId: claim.turn.owner_id })));
  const options: CommandOptions = {
    ...confinement,
    network: dry && !prepares ? false : confinement.network,
    env: dry || origin?.from_fork ? [] : confinement.env.filter((name) => !isWithheld(process.env[name])),
    variables: {
      TZ: zoneForCommands(zone, core.clock.now()),
      ...(own && cache && { ROUSE_STATE: own.statePath, ROUSE_CACHE: cache }),
      ...(own?.event && { ROUSE_EVENT: own.event }),
      ...variables,
    },
    workspace,
    writable: own && cache ? [own.statePath, cache] : [],
    readable: own?.event ? [own.event] : [],
    hidden: ownFiles({ ...core.config, home: core.home }),
    redact: core.redact,
    signal: claim.signal,
    onOutput: () => claim.progress(),
  };
  const result = await run(options).catch(async (error: unknown) => {
    // An external agent that waits for a person goes on from what it has done.
    if (!claim.signal.aborted) await own?.state.collect({ forRetry });
    throw error;
  });
  return { result, fault: await own?.state.collect({ forRetry }) };
}

type Origin = Pick<RowOf<"runs">, "task_id" | "event_id" | "repo" | "from_fork"> & { timezone: string };

/** The turn's run, or the one that its chat follows. */
function originOf(db: Db, conversationId: string): Promise<Origin | undefined> {
  return db
    .selectFrom("conversations")
    .innerJoin("runs", "runs.id", "conversations.run_id")
    .innerJoin("tasks", "tasks.id", "runs.task_id")
    .select(["runs.task_id", "runs.event_id", "runs.repo", "runs.from_fork", "tasks.timezone"])
    .where("conversations.id", "=", conversationId)
    .executeTakeFirst();
}

interface OwnFolders {
  state: StateFolder;
  statePath: string;
  cacheHolder: string;
  event: string | undefined;
}

/** They are made for a claim's first command, so a run with none pays nothing. */
const made = new WeakMap<Claim, OwnFolders>();

async function ownFoldersOf(work: Work, origin: Origin): Promise<OwnFolders> {
  const { core, claim } = work;
  const known = made.get(claim);
  if (known) return known;
  const path = join(claimFolders(core), claimFolderName(claim.turn));
  // An earlier try may have met a full disk halfway.
  if (existsSync(path)) await removeFolder(path);
  await mkdir(path, { recursive: true, mode: 0o700 });
  claim.onRelease(() => removeFolder(path));
  const folder = await realpath(path);
  const statePath = join(folder, "state");
  const owner = origin.from_fork ? { taskId: null, runId: null } : { taskId: origin.task_id, runId: claim.turn.run_id };
  const lasting = join(cacheFolders(core), origin.task_id);
  const own = {
    state: await openState(claim, statePath, owner),
    statePath,
    cacheHolder: origin.from_fork ? folder : isDry(work) ? await copyCache(work, lasting) : lasting,
    event: await writeEvent(claim, origin, join(folder, "event.json")),
  };
  made.set(claim, own);
  return own;
}

/** With the names that the ledger shows. A chat may follow a run whose event is gone from there. */
async function writeEvent(claim: Claim, { event_id }: Origin, file: string): Promise<string | undefined> {
  if (event_id === null) return undefined;
  const row = await claim.read((db) =>
    db.selectFrom("events").selectAll().where("id", "=", event_id).executeTakeFirst(),
  );
  if (!row) return undefined;
  const { type, scope, subject, created_at, payload } = row;
  const event = { event_id, type, scope, subject, occurred_at: iso(created_at), payload: JSON.parse(payload) };
  await writeFile(file, `${JSON.stringify(event, null, 2)}\n`, { mode: 0o400 });
  return file;
}

/** Programs take a zone that the machine has no file for as UTC, and say nothing. They get its present offset instead. */
function zoneForCommands(zone: string, now: number): string {
  if (zone === "UTC" || existsSync(join("/usr/share/zoneinfo", zone))) return zone;
  const offset = isoInZone(now, zone).slice(-6);
  return `<${offset.replace(":", "")}>${offset.startsWith("+") ? "-" : "+"}${offset.slice(1)}`;
}
