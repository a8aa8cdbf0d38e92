/** Against a real PostgreSQL with a private authority. psql itself says what each address should do. */
import { execFile } from "node:child_process";
import { appendFileSync, chmodSync, chownSync, copyFileSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, test, vi } from "vitest";
import { Pool, reach } from "../../src/store/postgres/pool.ts";
import { waysOf } from "../../src/store/postgres/tls.ts";
import { scratchFolder } from "../support/engine.ts";
import { prepareProgram } from "../support/program.ts";
import { noCluster, startCluster, toolPath } from "./cluster.ts";

const execute = promisify(execFile);
const HOW = "select case when ssl then 'tls' else 'plain' end as how from pg_stat_ssl where pid = pg_backend_pid()";
const RULES = `host postgres postgres 127.0.0.1/32 trust
hostssl postgres secure 127.0.0.1/32 trust
hostnossl postgres open 127.0.0.1/32 trust
hostssl postgres holder 127.0.0.1/32 cert`;

async function makeCertificates(cwd) {
  const openssl = (words) => execute("openssl", words.split(" "), { cwd });
  const make = (name, subject, more = "") =>
    openssl(
      `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout ${name}.key -out ${name}.crt -subj /CN=${subject}${more}`,
    );
  const signed = " -CA ca.crt -CAkey ca.key -addext basicConstraints=CA:FALSE";
  await Promise.all([make("ca", "ca"), make("other", "other")]);
  await make("server", "localhost", `${signed} -addext subjectAltName=DNS:localhost`);
  await make("holder", "holder", signed);
  await openssl("ec -in holder.key -aes256 -passout pass:dummy -out locked.key");
}

async function byPsql(url, env) {
  const answer = execute(toolPath("psql"), ["-XAtwc", HOW, url], { env: { PATH: process.env.PATH, ...env } });
  return answer.then(
    ({ stdout }) => stdout.trim(),
    () => "refused",
  );
}

async function ask(url, env) {
  for (const [name, value] of Object.entries<string>(env)) vi.stubEnv(name, value);
  try {
    const pool = new Pool(url, { max: 1 });
    return (await reach(() => pool.query(HOW)).finally(() => pool.end())).rows[0].how;
  } finally {
    vi.unstubAllEnvs();
  }
}
const byRouse = (url, env) => ask(url, env).catch((error) => (error.code === "unavailable" ? "refused" : error));

describe.skipIf(noCluster)("TLS", () => {
  test("an address does what it does for psql, and one that worked before still works", async () => {
    const [cluster, files, HOME] = [await startCluster(), scratchFolder(), scratchFolder()];
    await makeCertificates(files);
    const [ca, other] = [join(files, "ca.crt"), join(files, "other.crt")];
    const at = (who, query) => `postgres://${who}:${new URL(cluster.url).port}/postgres?${query}`;
    const [byNumber, byName] = ["postgres@127.0.0.1", "postgres@localhost"];
    async function expectAll(rows) {
      for (const [who, query, expected, env] of rows) {
        const given = [at(who, query), { HOME, ...env }] as const;
        const both = { psql: await byPsql(...given), rouse: await byRouse(...given) };
        expect(both, `${who} ${query} ${Object.keys(env ?? {})}`).toEqual({ psql: expected, rouse: expected });
      }
    }

    await expectAll([
      [byNumber, "", "plain"],
      [byNumber, "sslmode=prefer", "plain"],
      [byNumber, "sslmode=require", "refused"],
    ]);

    const data = join(cluster.folder, "data");
    const { uid, gid } = statSync(data);
    for (const file of ["ca.crt", "server.crt", "server.key"]) {
      copyFileSync(join(files, file), join(data, file));
      chownSync(join(data, file), uid, gid);
      chmodSync(join(data, file), 0o600);
    }
    appendFileSync(join(data, "postgresql.conf"), "ssl = on\nssl_ca_file = 'ca.crt'\n");
    writeFileSync(join(data, "pg_hba.conf"), RULES);
    await cluster.stop("fast");
    await cluster.start();
    await execute(toolPath("psql"), ["-Xc", "create user secure; create user open; create user holder", cluster.url]);

    const withHomeFile = (file) => {
      const home = scratchFolder();
      mkdirSync(join(home, ".postgresql"));
      copyFileSync(file, join(home, ".postgresql", "root.crt"));
      return { HOME: home };
    };
    const holder = `sslmode=require&sslcert=${files}/holder.crt&sslkey=${files}`;
    await expectAll([
      [byNumber, "", "tls"],
      [byNumber, "sslmode=disable", "plain"],
      [byNumber, "sslmode=allow", "plain"],
      ["secure@127.0.0.1", "sslmode=allow", "tls"],
      ["secure@127.0.0.1", "sslmode=disable", "refused"],
      [byNumber, "sslmode=prefer", "tls"],
      ["open@127.0.0.1", "sslmode=prefer", "plain"],
      [byNumber, `sslmode=prefer&sslrootcert=${other}`, "plain"],
      [byNumber, "sslmode=require", "tls"],
      ["open@127.0.0.1", "sslmode=require", "refused"],
      [byNumber, `sslmode=require&sslrootcert=${ca}`, "tls"],
      [byNumber, `sslmode=require&sslrootcert=${other}`, "refused"],
      [byNumber, "sslmode=verify-ca", "refused"],
      [byNumber, `sslmode=verify-ca&sslrootcert=${ca}`, "tls"],
      [byNumber, `sslmode=verify-ca&sslrootcert=${other}`, "refused"],
      [byName, "sslmode=verify-full", "refused"],
      [byName, `sslmode=verify-full&sslrootcert=${ca}`, "tls"],
      [byNumber, `sslmode=verify-full&sslrootcert=${ca}`, "refused"],
      [byName, "sslmode=verify-full&sslrootcert=system", "refused"],
      [byName, "sslmode=requier", "refused"],
      [byNumber, "", "plain", { PGSSLMODE: "disable" }],
      [byNumber, "sslmode=require", "tls", { PGSSLMODE: "disable" }],
      [byName, "", "tls", { PGSSLMODE: "verify-full", PGSSLROOTCERT: ca }],
      [byName, "sslmode=verify-full", "tls", withHomeFile(ca)],
      [byName, "sslmode=require", "refused", withHomeFile(other)],
      ["holder@127.0.0.1", "sslmode=require", "refused"],
      ["holder@127.0.0.1", `${holder}/holder.key`, "tls"],
      ["holder@127.0.0.1", `${holder}/locked.key&sslpassword=dummy`, "tls"],
      ["holder@127.0.0.1", `${holder}/locked.key&sslpassword=wrong`, "refused"],
    ]);

    // The driver's own words, which psql does not know.
    for (const query of [
      "sslmode=no-verify",
      "ssl=no-verify",
      "uselibpqcompat=true&sslmode=require",
      "sslmode=REQUIRE",
    ]) {
      expect(await byRouse(at(byNumber, query), { HOME }), query).toBe("tls");
    }
    await expect(ask(at(byName, "sslmode=verify-full"), { HOME })).rejects.toThrow(/TLS failed.*sslrootcert/);
    await expect(ask(at(byName, `sslrootcert=${ca}x`), { HOME })).rejects.toThrow(
      /sslrootcert cannot be read.*ca.crtx/,
    );

    // Node's extra authorities stand in for the public ones, by which every mode was checked at first.
    const rouse = await prepareProgram({ env: { NODE_EXTRA_CA_CERTS: ca, ...withHomeFile(other) } });
    rouse.configure({ database: { url: at(byName, "sslmode=verify-ca") } });
    await rouse.start();
    await rouse.call("create_task", { prompt: "Work.", run_at: "now" });
    await expect.poll(() => rouse.call("list_task_runs")).toMatchObject({ items: [{ status: "succeeded" }] });
    expect((await rouse.stop()).stderr).not.toContain("SECURITY WARNING");
  });
});

test.for([{ ssl: "true" }, { ssl: "1" }, { sslmode: "verify-ca" }, { sslmode: "required" }, { sslrootcert: "system" }])(
  "%j checks the server against the public authorities, and has no weaker way",
  (given) => {
    expect(waysOf(given, { HOME: scratchFolder() })).toEqual([{ rejectUnauthorized: true }]);
  },
);
