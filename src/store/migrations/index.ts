/** Every change of the stored format, oldest first. A released one is never edited: add another. */
import type { Kysely } from "kysely";
import { initial } from "./001-initial.ts";
import { second } from "./002/index.ts";

export type Migration = (db: Kysely<unknown>, kind: "sqlite" | "postgres") => Promise<void>;

/** The format version is the number of these that a database has had. */
export const migrations: readonly Migration[] = [initial, second];
