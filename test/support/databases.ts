/** The databases that a suite runs on. PostgreSQL needs ROUSE_TEST_POSTGRES_URL, and makes a fresh database there. */
import { randomUUID } from "node:crypto";
import pg from "pg";

export interface TestDatabase {
  kind: "sqlite" | "postgres";
  skip: boolean;
  create(): Promise<{ url: string | null; drop(): Promise<void> }>;
}

export const SERVER = process.env.ROUSE_TEST_POSTGRES_URL ?? "";

async function administer(statement: string) {
  const client = new pg.Client(SERVER);
  await client.connect();
  try {
    await client.query(statement);
  } finally {
    await client.end();
  }
}

export const sqlite: TestDatabase = {
  kind: "sqlite",
  skip: false,
  create: async () => ({ url: null, drop: async () => {} }),
};

export const newName = () => `rouse_test_${randomUUID().replaceAll("-", "")}`;
export const urlOf = (name) => Object.assign(new URL(SERVER), { pathname: `/${name}` }).href;
export const dropPostgres = (name) => administer(`drop database if exists ${name} with (force)`);

export async function createPostgres(template = "template1") {
  const name = newName();
  await administer(`create database ${name} template ${template}`);
  return { url: urlOf(name), drop: () => dropPostgres(name) };
}

export const postgres: TestDatabase = { kind: "postgres", skip: SERVER === "", create: () => createPostgres() };

export const databases = [sqlite, postgres];
