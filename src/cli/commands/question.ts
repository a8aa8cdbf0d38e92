/** `rouse question`. */
import type { Command } from "commander";
import { QUESTION_STATUSES } from "../../vocabulary.ts";
import { define, pageFlags, unchecked } from "../define.ts";
import { findQuestion } from "../find.ts";
import { readText } from "../input.ts";
import { showQuestion } from "../views.ts";

export function questionCommands(program: Command): void {
  const question = program.command("question").description("see and answer what your runs ask");

  define(question, "list", {
    description: "list your runs' questions, newest first",
    flags: { status: ["status", QUESTION_STATUSES.join(", ")], ...pageFlags },
    run: ({ client, flags }) => client.call("list_questions", unchecked(flags)),
    show: ({ items }) => items.map(showQuestion).join("\n\n") || "No questions.",
  });

  define(question, "show <question>", {
    description: "show a question",
    run: async ({ client, argument }) =>
      client.call("get_question", { question_id: await findQuestion(client, argument) }),
    show: showQuestion,
  });

  define(question, "answer <question> <answer>", {
    description: 'answer a question, and let its run go on; "-" reads standard input',
    async run({ client, argument, more: [typed = ""] }) {
      const answer = typed === "-" ? await readText("-", "answer") : typed;
      return client.call("answer_question", { question_id: await findQuestion(client, argument), answer });
    },
    show: showQuestion,
  });
}
