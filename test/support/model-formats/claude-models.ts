/** Which settings each Claude model takes, wherever it is served. A made-up name takes them all. */
import { refuseIf } from "./refusal.ts";

/** Reads `claude-opus-4-5-20251101`, `us.anthropic.claude-opus-4-5-v1:0`, `anthropic/claude-opus-4.5` and the like. */
export function claudeModel(name: string) {
  const [, family, major, minor = 0] = /claude-(?:([a-z]+)-)?(\d)(?:[-.](\d)(?!\d))?/.exec(name) ?? [];
  return major ? { family, version: Number(`${major}.${minor}`) } : undefined;
}

const unsupported = (type) => `"thinking.type.${type}" is not supported for this model.`;

export function checkSettings(name: string, body) {
  const { type, budget_tokens: budget, display, block_binding } = body.thinking ?? {};
  const effort = body.output_config?.effort;
  const forced = ["any", "tool"].includes(body.tool_choice?.type);

  // Anthropic, "Extended thinking".
  if (type === "enabled") {
    refuseIf(!(budget >= 1024), "thinking.enabled.budget_tokens: Input should be greater than or equal to 1024");
    refuseIf(body.max_tokens <= budget, "`max_tokens` must be greater than `thinking.budget_tokens`.");
    refuseIf(forced, "Thinking may not be enabled when tool_choice forces tool use.");
  } else refuseIf(budget !== undefined, `thinking.${type}.budget_tokens: Extra inputs are not permitted`);
  refuseIf(
    ["enabled", "adaptive"].includes(type) && (body.temperature ?? 1) !== 1,
    "`temperature` may only be set to 1 when thinking is enabled.",
  );
  // SDK docs, "Effort".
  refuseIf(
    effort && !["low", "medium", "high", "xhigh", "max"].includes(effort),
    "output_config.effort: Input should be 'low', 'medium', 'high', 'xhigh' or 'max'",
  );

  const model = claudeModel(name);
  if (!model) return;
  const { family, version } = model;
  const alwaysThinks = ["fable", "mythos"].includes(family) || (version >= 5.5 && family !== "haiku");

  // SDK docs, "Adaptive Thinking", "Adaptive-Only Models" and "Between-Tools Thinking". Budgets on 4.7 to 5: reported.
  refuseIf(type === "adaptive" && version < 4.6, "adaptive thinking is not supported on this model");
  refuseIf(type === "enabled" && version >= 4.7, `${unsupported(type)} Use "thinking.type.adaptive".`);
  refuseIf(type === "disabled" && alwaysThinks, unsupported(type));
  if (type === "between_tools") {
    refuseIf(family !== "sonnet" || version < 5.5, unsupported(type));
    refuseIf(display || block_binding, "thinking.between_tools: Extra inputs are not permitted");
  }

  // SDK docs, "Effort".
  const hasEffort = version >= 4.6 || (family === "opus" && version === 4.5);
  refuseIf(effort && !hasEffort, "This model does not support the effort parameter.");
  refuseIf(
    (effort === "xhigh" && version < 4.7) || (effort === "max" && version < 4.6),
    `This model does not support effort level '${effort}'.`,
  );
  const strictAboutEffort = version >= 5.5 || (family === "opus" && version >= 5);
  refuseIf(
    strictAboutEffort && ["disabled", "between_tools"].includes(type) && ["xhigh", "max"].includes(effort),
    "Use effort 'high' or below, or enable thinking.",
  );

  // The SDK's table of capabilities.
  const sampling = ["top_p", "top_k"].find((key) => key in body) ?? ((body.temperature ?? 1) !== 1 && "temperature");
  refuseIf(sampling && version >= 4.7, `\`${sampling}\` is deprecated for this model.`);
  refuseIf(forced && alwaysThinks && version > 5, "tool_choice: forced tool use is not supported for this model.");
  const limit = version >= 4.6 ? 128_000 : family === "opus" && version < 4.5 ? 32_000 : 64_000;
  refuseIf(
    body.max_tokens > limit,
    `max_tokens: ${body.max_tokens} > ${limit}, which is the maximum allowed number of output tokens for ${name}`,
  );
}
