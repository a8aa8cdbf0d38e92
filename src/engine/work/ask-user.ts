/** The tool `ask_user`. A run has it by its task's `question_timeout_seconds`, whatever its profile says. */
import { z } from "zod";
import { toolSchema } from "../../agent/tool-schema.ts";
import { SECOND } from "../../base/clock.ts";
import { parseInput } from "../../base/input/parse.ts";
import { formatDuration } from "../../base/text.ts";
import { askQuestion } from "../waits/questions/ask.ts";
import { settleQuestion } from "../waits/questions/questions.ts";
import type { Tool } from "./tool.ts";
import type { Work } from "./work.ts";

const NAME = "ask_user";

const input = z.strictObject({
  question: z.string().trim().min(1).max(2000).describe("Plain text that stands alone"),
  choices: z.array(z.string().trim().min(1).max(200)).max(10).optional().describe("Answers to offer as buttons"),
});
const parameters = toolSchema(input);

/** A plugin or an MCP server that had the name first keeps it. */
export function askUserTool({ core, claim }: Work, taken: readonly Tool[]): Tool[] {
  const seconds = claim.turn.question_timeout_seconds;
  if (seconds === null) return [];
  if (taken.some(({ name }) => name === NAME)) {
    core.log.warn({ tool: NAME }, "a plugin or an MCP server has this tool's name, so Rouse's own is not offered");
    return [];
  }
  const run: Tool["run"] = async (given, { call }) => {
    const { question, choices = [] } = parseInput(input, given);
    const key = { conversation_id: call.conversationId, call_id: call.id };
    const asked = await claim.read((db) =>
      db
        .selectFrom("questions")
        .selectAll()
        .where((eb) => eb.and(key))
        .executeTakeFirst(),
    );
    if (!asked) {
      await claim.save((tx) => askQuestion(core, tx, claim.turn, { callId: call.id, question, choices, seconds }));
      return "parked";
    }
    if (asked.answer !== null) return { text: `${asked.answered_by} answered: ${asked.answer}` };
    if (asked.status === "pending") await claim.save((tx) => settleQuestion(tx, asked.id, { status: "expired" }));
    return { text: `Nobody answered within ${formatDuration(seconds * SECOND)}. Go on without an answer, and say so.` };
  };
  const description =
    "Asks the task's owner a question, and waits for the answer. Use it only for what you cannot decide.";
  const preview: Tool["preview"] = async (given) => void parseInput(input, given);
  return [{ name: NAME, description, parameters, readOnly: false, resumable: true, preview, run }];
}
