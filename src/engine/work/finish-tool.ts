/** The tool `finish`. It has no effect of its own: the ending is read from the saved step, so a crash cannot lose it. */
import { z } from "zod";
import { type Ending, failure } from "../../agent/ending.ts";
import type { ToolCall } from "../../agent/messages.ts";
import type { Step } from "../../agent/steps.ts";
import { toolSchema } from "../../agent/tool-schema.ts";
import { invalid } from "../../base/errors.ts";
import { parseInput, parseJson } from "../../base/input/parse.ts";
import { OUTCOMES } from "../../vocabulary.ts";
import { FINISH } from "../access/tool-names.ts";
import { bodyOf, messagesOf } from "../conversations/messages.ts";
import type { Claim } from "./claim.ts";
import type { Tool } from "./tool.ts";

const input = z.strictObject({
  outcome: z.enum(OUTCOMES),
  answer: z.string().optional().describe("The result, or why it failed"),
});
const parameters = toolSchema(input);

const NOTED = "Noted. If the run goes on, another call in this reply failed: deal with that, and finish again.";

export function finishTool(claim: Claim): Tool {
  return {
    name: FINISH,
    description: "Ends this run. nothing_to_report notifies nobody; failed says that the task could not be done.",
    parameters,
    readOnly: true,
    async run(given, { call }) {
      const { outcome, answer } = parseInput(input, given);
      if (outcome === "done" && !answer) {
        // Some models write the answer beside the call.
        const messages = (await claim.read((db) => messagesOf(db, call.conversationId))).map(bodyOf);
        const said = messages.findLast(({ role }) => role === "assistant")?.text.trim();
        if (!said) throw invalid("answer", "done needs an answer: it is all that the task's owner will read.");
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
  const { outcome, answer = reply.text.trim() } = parseInput(input, parseJson(call.arguments));
  if (outcome === "failed") {
    return failure("reported", answer || "The agent said that it failed, but not why.");
  }
  // The model claimed success before it saw the other results.
  if (reply.calls.some((other) => other.name !== FINISH && !worked(other))) return undefined;
  return { status: "succeeded", answer, nothingToReport: outcome === "nothing_to_report" };
}
