/** Text documents with full-text search: a private base for each user, and shared ones by name. */
import type { Plugin, PluginApi } from "../../plugin.ts";
import { purgeJob, watchJob } from "./clean-up.ts";
import { documentChanged, ingestFinished } from "./events.ts";
import { rebuildIndex } from "./full-text.ts";
import { ingestJob } from "./ingest.ts";
import { knowledgeOperations } from "./operations.ts";
import { type Data, type Db, migrations, type Tables } from "./tables.ts";

export class KnowledgePlugin implements Plugin {
  static readonly id = "knowledge";

  setup(api: PluginApi): void {
    const tables = api.data<Tables>(migrations);
    // Only shared bases have events and ingests, so these are everyone's, whoever made the change.
    const data: Data = {
      get kind() {
        return tables.kind;
      },
      get db() {
        return tables.db;
      },
      write: (origin, work) => tables.write({ ...origin, owner: null }, work),
    };
    api.onMove((db) => rebuildIndex(db as Db));
    api.addOperations(knowledgeOperations(data, api.redact));
    api.addEventType(ingestFinished);
    api.addEventType(documentChanged);
    api.addJob(ingestJob(data, api.redact));
    api.addJob(watchJob(data));
    api.addJob(purgeJob(data));
  }
}
