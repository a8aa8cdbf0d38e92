/** The `jobs` and `agent` keys. */

import { z } from "zod";
import { problemAt, shown, suggestion } from "../../base/input/validate.ts";
import { defineSection } from "../../config/section.ts";
import { checkModelAt, modelSetting } from "../../providers/models.ts";

const jobs = z
  .strictObject({
    concurrency: z.int().min(1).max(1000).default(8).describe("How many runs one server works on at once."),
    concurrency_per_user: z
      .int()
      .min(1)
      .nullable()
      .default(null)
      .meta({ examples: [4] })
      .describe("How many runs of one user may be at work at once, on all machines together."),
    provider_wait_seconds: z
      .int()
      .min(0)
      .max(604_800)
      .default(3600)
      .describe("How long a run waits for a provider that is down. With 0, it fails at once."),
    timeout_seconds: z
      .int()
      .min(1)
      .max(21_600)
      .default(1800)
      .describe("The working time of a run whose task sets none."),
  })
  .prefault({})
  .describe("How many runs work at once, and for how long.");

const agent = z
  .strictObject({
    max_steps: z.int().min(1).default(100).describe("The most model calls in one turn."),
    auxiliary_model: modelSetting.describe(
      "The `provider/model` for titles and summaries. Without one, `model` writes titles, and a " +
        "conversation's own model writes its summary.",
    ),
    chat_profile: z
      .string()
      .default("standard")
      .describe("The access profile of chats. It must be open to everyone who chats."),
  })
  .prefault({})
  .describe("How the agent works, in runs and in chats.");

declare module "../../config/config.ts" {
  interface Config {
    jobs: z.output<typeof jobs>;
    agent: z.output<typeof agent>;
  }
}

export const jobsSection = defineSection({ key: "jobs", schema: jobs });

export const agentSection = defineSection({
  key: "agent",
  schema: agent,
  resolve(value, reading) {
    checkModelAt(["agent", "auxiliary_model"], value.auxiliary_model, reading);
    const wanted = value.chat_profile;
    const names = reading.section("access_profiles").map(({ name }) => name);
    const found = names.find((name) => name.toLowerCase() === wanted.toLowerCase());
    if (!found && reading.isSound("access_profiles")) {
      const fault = `must be an access profile; got ${shown(wanted)}. ${suggestion(wanted, names)}`;
      reading.problems.push(problemAt(["agent", "chat_profile"], fault));
    }
    return { ...value, chat_profile: found ?? wanted };
  },
});
