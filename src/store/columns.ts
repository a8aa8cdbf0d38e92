/** The columns that many tables have. */
import type { Generated } from "kysely";

export type Flag = 0 | 1;
/** JSON, stored as text. */
export type JsonText = string;

export interface Row {
  seq: Generated<number>;
  id: string;
  created_at: number;
}

export interface Owned extends Row {
  owner_id: string;
}
