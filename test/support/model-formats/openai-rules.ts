/** What OpenAI and Azure refuse in both of their formats. A made-up model's name takes any setting. */
import { bearerOf, needKey, refuseWrongKey } from "./credentials.ts";
import { refuseIf, schemasIn, unknownKey } from "./refusal.ts";

export function openAiModel(name: string) {
  if (/^o\d(-|$)/.test(name)) return { version: 0, reasons: true };
  const [, version, variant] = /^gpt-(\d+(?:\.\d+)?)(.*)/.exec(name) ?? [];
  if (!version) return undefined;
  // Azure spells 3.5 as 35.
  return { version: Number(version), reasons: version >= 5 && version < 35 && !name.startsWith("gpt-5-chat"), variant };
}

export const openAiError = ({ status, message, more }) => ({
  error: { message, type: status >= 500 ? "server_error" : "invalid_request_error", param: null, code: null, ...more },
});

export function checkOpenAiKey(exchange) {
  refuseWrongKey(exchange, bearerOf(exchange), "Incorrect API key provided.", { code: "invalid_api_key" });
}

export function checkAzureKey(exchange) {
  const message = "Access denied due to invalid subscription key or wrong API endpoint.";
  needKey(exchange, exchange.headers["api-key"] || bearerOf(exchange), message, { code: "401" });
}

export function refuseUnknown(object, known, at = "") {
  const key = unknownKey(object, known);
  refuseIf(key, `Unknown parameter: '${at}${key}'.`, { code: "unknown_parameter", param: `${at}${key}` });
}

export function refuseUnsupported(condition, param, advice = "") {
  const message = `Unsupported parameter: '${param}' is not supported with this model.${advice}`;
  refuseIf(condition, message, { code: "unsupported_parameter", param });
}

export function refuseLong(value, most, param) {
  const message = `Invalid '${param}': string too long. Expected a string with maximum length ${most}.`;
  refuseIf(value?.length > most, message, { code: "string_above_max_length", param });
}

/** OpenAI's API reference. */
export function checkName(name, param) {
  const message = `Invalid '${param}': string does not match pattern '^[a-zA-Z0-9_-]+$'.`;
  refuseIf(!/^[\w-]+$/.test(name), message, { code: "invalid_value", param });
}

export function checkFunction({ name, parameters, strict }, at) {
  checkName(name, `${at}.name`);
  refuseLong(name, 64, `${at}.name`);
  if (!parameters) return;
  const invalid = (condition, why) =>
    refuseIf(condition, `Invalid schema for function '${name}': ${why}`, { code: "invalid_function_parameters" });
  // Reported.
  invalid(
    parameters.type !== "object" ||
      ["oneOf", "anyOf", "allOf", "enum", "const", "not"].some((key) => key in parameters),
    "schema must have type 'object' and not have 'oneOf'/'anyOf'/'allOf'/'enum'/'const'/'not' at the top level.",
  );
  for (const [schema] of schemasIn(parameters)) {
    invalid(schema.type === "array" && !schema.items, "array schema missing items.");
    // OpenAI, "Function calling", on strict mode.
    if (!strict || schema.type !== "object") continue;
    invalid(
      schema.additionalProperties !== false,
      "'additionalProperties' is required to be supplied and to be false.",
    );
    invalid(unknownKey(schema.properties ?? {}, schema.required ?? []), "'required' must include every key.");
  }
}

/** OpenAI's API reference on `reasoning_effort`, and SDK docs for GPT-5.6 and later. */
export function checkReasoning({ model: name, body }, effort, param) {
  const model = openAiModel(name);
  if (!model) return;
  const { version, variant, reasons } = model;
  refuseUnsupported(effort && !reasons, param);
  const efforts = {
    none: version >= 5.1 && !/^gpt-(6-astra|6\.1-sol)/.test(name) && !/codex|pro/.test(variant),
    minimal: version === 5,
    low: true,
    medium: true,
    high: true,
    xhigh: version >= 5.2 || name.includes("codex-max"),
    max: version >= 5.6,
  };
  const message = `Unsupported value: '${effort}' is not supported with the '${name}' model.`;
  refuseIf(effort && !efforts[effort], message, { code: "unsupported_value", param });
  const mayNotReason = version >= 5.1 && version < 6 && (effort ?? "none") === "none";
  refuseUnsupported(reasons && !mayNotReason && (body.temperature ?? 1) !== 1, "temperature");
}
