// A plugin that counts things across runs, and emits an event when a count reaches a limit. tally.yaml loads it.
import { defineOperation, sql, z } from "rouse/plugin";

export class Tally {
  static id = "tally";
  static args = z.object({ limit: z.int().min(1).default(3) });

  constructor({ limit }) {
    this.limit = limit;
  }

  setup(api) {
    const data = api.data([
      (db) => sql`create table tally_counts (name text primary key, count integer not null)`.execute(db),
    ]);

    api.addEventType({
      type: "plugin.tally.reached",
      description: "A count reached the limit.",
      paths: { name: { kind: "string", required: true, untrusted: true } },
      example: { scope: "tally", payload: { name: "flaky test" } },
    });

    const add = defineOperation({
      name: "tally_add",
      description: "Adds one to a count that all runs share, and gives the count.",
      route: { method: "POST", path: "/v1/plugins/tally/add" },
      audience: "tool",
      effect: "change",
      input: z.strictObject({ name: z.string().max(100) }),
      output: z.object({ count: z.int() }),
      handle: ({ name }, context) =>
        data.write(context, async (tx) => {
          const { count } = await tx.db
            .insertInto("tally_counts")
            .values({ name, count: 1 })
            .onConflict((row) => row.column("name").doUpdateSet({ count: sql`tally_counts.count + 1` }))
            .returning("count")
            .executeTakeFirstOrThrow();
          // The count is everyone's. Without `owner: null`, only the caller's tasks would hear of it.
          if (count === this.limit) await tx.emit("plugin.tally.reached", { owner: null, payload: { name } });
          return { count };
        }),
    });
    api.addOperations([add]);
  }
}

export default Tally;
