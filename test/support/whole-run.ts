/** Names the PostgreSQL database that `migrated.ts` copies, and drops it after the last test. */
import { dropPostgres, newName, postgres } from "./databases.ts";

export default function setUp({ provide }) {
  const template = newName();
  provide("template", template);
  return () => postgres.skip || dropPostgres(template);
}
