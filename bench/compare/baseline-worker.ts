/** What people wire up in place of Rouse: a job queue whose handler calls an AI SDK, and stores the answer. */
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { streamText, tool } from "ai";
import pg from "pg";
import { PgBoss } from "pg-boss";
import { z } from "zod";

const { DATABASE_URL = "", MODEL_URL = "", CONCURRENCY } = process.env;
const model = createOpenAICompatible({ name: "local", baseURL: MODEL_URL, includeUsage: true })("bench");

const inputSchema = (): z.ZodObject =>
  z.object({
    id: z.string().describe("What to act on"),
    text: z.string().optional(),
    mode: z.enum(["skip", "queue", "replace"]).optional(),
    limit: z.int().min(1).max(200).optional(),
    tags: z.array(z.string()).optional(),
  });
const tools = Object.fromEntries(
  Array.from({ length: 13 }, (_, n) => [
    `tool_${n}`,
    tool({ description: "Does one thing.", inputSchema: inputSchema() }),
  ]),
);

const pool = new pg.Pool({ connectionString: DATABASE_URL });
const boss = new PgBoss(DATABASE_URL).on("error", console.error);
await boss.start();
await boss.createQueue("runs");
await pool.query("create table if not exists results (job text primary key, answer text, tokens integer)");

async function addWorker(): Promise<void> {
  // The shortest interval that pg-boss allows.
  const id: string = await boss.work<{ prompt: string }>("runs", { pollingIntervalSeconds: 0.5 }, async ([job]) => {
    const result = streamText({ model, tools, system: "You are unattended.", prompt: job?.data.prompt ?? "" });
    const row = [job?.id, await result.text, (await result.usage).totalTokens];
    await pool.query("insert into results values ($1, $2, $3)", row);
    // Otherwise it would rest after each job, and 50 workers could not pass 100 jobs a second.
    boss.notifyWorker(id);
  });
}
await Promise.all(Array.from({ length: Number(CONCURRENCY) }, addWorker));
console.log("ready");
