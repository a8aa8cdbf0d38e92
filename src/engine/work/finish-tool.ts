/** The tool `finish`. It only saves its files: the ending is read from the saved step, so a crash cannot lose it. */

import { z } from "zod";
import { type Ending, failure } from "../../agent/ending.ts";
import type { ToolCall } from "../../agent/messages.ts";
import type { Step } from "../../agent/steps.ts";
import { toolSchema } from "../../agent/tool-schema.ts";
import { invalid } from "../../base/errors.ts";
import { parseInput, parseJson } from "../../base/input/parse.ts";
import type { Redact } from "../../base/redact.ts";
import { pathField } from "../../base/workspace.ts";
import { OUTCOMES } from "../../vocabulary.ts";
import { FINISH } from "../access/tool-names.ts";
import { bodyOf, messagesOf } from "../conversations/messages.ts";
import { replaceFiles } from "../runs/files.ts";
import type { Claim } from "./claim.ts";
import { readFiles } from "./finish-files.ts";
import type { Tool } from "./tool.ts";

const input = z.strictObject({
  outcome: z.enum(OUTCOMES),
  answer: z.string().optional().describe("The result, or why it failed"),
  files: z.array(pathField).optional().describe("Paths to attach"),
});
const parameters = toolSchema(input);

const NOTED = "Noted. If the run goes on, another call in this reply failed: deal with that, and finish again.";

export function finishTool(claim: Claim, runId: string, redact: Redact): Tool {
  return {
    name: FINISH,
    description: "Ends this run. nothing_to_report notifies nobody; failed says that the task could not be done.",
    parameters,
    readOnly: true,
    async run(given, context) {
      const { outcome, answer, files = [] } = parseInput(input, given);
      const lacksAnswer = outcome === "done" && !answer;
      if (!lacksAnswer && files.length === 0) return { text: NOTED };
      const messages = (await claim.read((db) => messagesOf(db, context.call.conversationId))).map(bodyOf);
      const [reply, ...results] = messages.slice(messages.findLastIndex(({ role }) => role === "assistant"));
      // Some models write the answer beside the call.
      if (lacksAnswer && !reply?.text.trim()) {
        throw invalid("answer", "done needs an answer: it is all that the task's owner will read.");
      }
      const isFirst = !results.some((one) => one.role === "tool" && one.name === FINISH && !one.is_error);
      if (isFirst && files.length > 0) {
        const read = await readFiles(files, context, redact);
        await claim.save((tx) => replaceFiles(tx, runId, read));
      }
      return { text: NOTED };
    },
  };
}

/** How a step whose calls all have results ends the run, if it does. Of several calls of `finish`, the first counts. */
export function conclusionOf({ reply, results }: Step): Ending | undefined {
  const worked = ({ id }: ToolCall): boolean => results.some((result) => result.call_id === id && !result.is_error);
  const call = reply.calls.find((call) => call.name === FINISH && worked(call));
  if (!call) return undefined;
  const { outcome, answer = reply.text.trim(), files } = parseInput(input, parseJson(call.arguments));
  const kept = files?.length ? { hasFiles: true } : {};
  if (outcome === "failed") {
    return { ...failure("reported", answer || "The agent said that it failed, but not why."), ...kept };
  }
  // The model claimed success before it saw the other results.
  if (reply.calls.some((other) => other.name !== FINISH && !worked(other))) return undefined;
  return { status: "succeeded", answer, nothingToReport: outcome === "nothing_to_report", ...kept };
}
