/** The `jobs` and `agent` keys. */

import { z } from "zod";
import { problemAt, shown, suggestion } from "../../base/input/validate.ts";
import { defineSection } from "../../config/section.ts";
import { checkModelAt, modelSetting } from "../../providers/models.ts";

const jobs = z
  .strictObject({
    concurrency: z.int().min(1).max(1000).default(8),
    concurrency_per_user: z
      .int()
      .min(1)
      .nullable()
      .default(null)
      .meta({ examples: [4] }),
    provider_wait_seconds: z.int().min(0).max(604_800).default(3600),
    timeout_seconds: z.int().min(1).max(21_600).default(1800),
  })
  .prefault({});

const agent = z
  .strictObject({
    max_steps: z.int().min(1).default(100),
    auxiliary_model: modelSetting,
    chat_profile: z.string().default("standard"),
  })
  .prefault({});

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
