/**
 * A call with an idempotency key has its effect once. Each of the operation's writes also saves the key, so of two
 * requests only one can commit. A write that returns the reply saves that too. Any other reply is saved afterwards.
 */
import { randomUUID } from "node:crypto";
import { hasCode, RouseError } from "../../base/errors.ts";
import { isMapping } from "../../base/input/schema.ts";
import type { Db, Store, Tx } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import type { Caller, Operation } from "../core/operation.ts";
import { writeAs } from "../core/own-writes.ts";
import { isMember } from "../teams/teams.ts";
import { hashOf } from "../users/tokens.ts";
import { dropKey, findKey, type Kept, type Key, type StoredKey, saveKey } from "./keys.ts";

/**
 * A call that changed nothing is simply made again, if its reply is longer.
 * @limit Sign-in and the API: The longest reply that an idempotency key keeps for a call that saved nothing; a longer one is answered afresh (characters)
 */
const LONGEST_READ = 1_000_000;
/** A plugin may hand on a token or a sign-in link without saying so. */
const SECRET = /rouse_[\w-]{43}(?![\w-])|#sign-in=[\w-]{43}/;
const NO_REPLY: Kept = { reply: null, withheld: 0 };

type Handle = (caller: Caller) => Promise<unknown>;

/** By key, the latest request on this machine. A repeat waits for it. */
const lines = new WeakMap<Store, Map<string, Promise<unknown>>>();

/** `given` has been let in already, so a repeat needs the same rights as a first call. */
export async function once(
  core: Core,
  operation: Operation,
  input: unknown,
  given: Caller,
  handle: Handle,
): Promise<unknown> {
  const { idempotency, ...caller } = given;
  // `call_tool` hands the key on, so that a repeat passes the tool's own checks.
  if (!idempotency || operation.audience === "everyone") return handle(given);
  const id = hashOf(JSON.stringify([await holderOf(core.store.db, caller), idempotency.path, idempotency.key]));
  const input_hash = hashOf(JSON.stringify([id, operation.name, caller.agent?.profile, input ?? {}], inOrder));
  const key = { id, input_hash, owner_id: caller.userId, attempt: randomUUID() };

  const line = lines.get(core.store) ?? new Map<string, Promise<unknown>>();
  const go = (): Promise<unknown> => firstOrAgain(core, operation, key, caller, handle);
  const reply = line.get(id)?.then(go, go) ?? go();
  lines.set(core.store, line.set(id, reply));
  return reply.finally(() => line.get(id) === reply && line.delete(id));
}

/** A session stands for its token. It goes by the hash, since each start stores ROUSE_ADMIN_TOKEN under a new id. */
async function holderOf(db: Db, { tokenId, userId }: Caller): Promise<string> {
  if (!tokenId) return userId;
  return (await db.selectFrom("tokens").select("hash").where("id", "=", tokenId).executeTakeFirst())?.hash ?? tokenId;
}

function inOrder(_name: string, value: unknown): unknown {
  return isMapping(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

async function firstOrAgain(
  core: Core,
  operation: Operation,
  key: Key,
  caller: Caller,
  handle: Handle,
): Promise<unknown> {
  const { db } = core.store;
  const earlier = await findKey(db, key.id, core.clock.now());
  if (earlier) return again(db, earlier, key, caller);
  try {
    return await first(core, operation, key, caller, handle);
  } catch (error) {
    // Another machine may have won, and its effect may be the very cause of this failure.
    const held = await findKey(db, key.id, core.clock.now());
    if (held && held.attempt !== key.attempt) return again(db, held, key, caller);
    // A write whose commit went unconfirmed has had its effect, and keeps its reply.
    const wasDone = hasCode(error, "unavailable") && (held?.reply || held?.withheld);
    if (held && !wasDone) await core.store.write((tx) => dropKey(tx, key));
    throw error;
  }
}

async function first(core: Core, operation: Operation, key: Key, caller: Caller, handle: Handle): Promise<unknown> {
  let saved: Kept | undefined;
  let over = false;
  async function save(tx: Tx, kept: Kept): Promise<void> {
    if (!(await saveKey(tx, key, kept))) throw atWork();
    saved = kept;
  }
  const saveAlone = (kept: Kept): Promise<void> => writeAs(core.store, caller.userId, (tx) => save(tx, kept));
  async function withWrite(tx: Tx, result: unknown): Promise<void> {
    await caller.withWrite?.(tx, result);
    if (!over) await save(tx, isReply(operation, result) ? keptOf(operation, result) : NO_REPLY);
  }

  if (operation.actsOutside) await saveAlone(NO_REPLY);
  const output = await handle({ ...caller, withWrite }).finally(() => (over = true));
  const kept = keptOf(operation, output);
  const isOver = saved
    ? saved.reply === kept.reply && saved.withheld === kept.withheld
    : (kept.reply?.length ?? 0) > LONGEST_READ;
  if (isOver) return output;
  await saveAlone(kept).catch((err: unknown) => {
    if (hasCode(err, "conflict")) throw err;
    // The call has succeeded, and its caller should hear so.
    core.log.warn({ err, operation: operation.name }, "a reply could not be saved with its idempotency key");
  });
  return output;
}

/** It fits the operation's output, and holds nothing besides. */
function isReply({ output }: Operation, result: unknown): boolean {
  try {
    return isMapping(result) && JSON.stringify(output.parse(result)).length === JSON.stringify(result).length;
  } catch {
    return false;
  }
}

function keptOf({ showsSecret }: Operation, output: unknown): Kept {
  const reply = JSON.stringify(output ?? null);
  return showsSecret || output instanceof File || SECRET.test(reply)
    ? { reply: null, withheld: 1 }
    : { reply, withheld: 0 };
}

async function again(db: Db, held: StoredKey, key: Key, caller: Caller): Promise<unknown> {
  if (held.input_hash !== key.input_hash)
    throw conflict("was used with another body. Give each request a key of its own.");
  const person = caller.person ?? caller.userId;
  if (held.owner_id !== person && !(await isMember(db, held.owner_id, person))) {
    throw new RouseError("not_found", "You are no longer in the team that this was done for.");
  }
  if (held.withheld)
    throw conflict("was used, and that call succeeded. Its reply held a token, a code or a file, so it was not kept.");
  if (held.reply === null) throw atWork();
  return JSON.parse(held.reply);
}

function atWork(): RouseError {
  return conflict(
    "belongs to a call that is still at work, or was cut short. Try again, and if this stays, check whether it had its effect.",
  );
}

function conflict(why: string): RouseError {
  return new RouseError("conflict", `This Idempotency-Key ${why}`, { field: "Idempotency-Key" });
}
