/** What Gemini refuses. */
import { type Exchange, isObject } from "./format.ts";
import { refuseIf, repeated, schemasIn, unknownKey, words } from "./refusal.ts";

const PARAMETERS = words(`contents systemInstruction tools toolConfig generationConfig safetySettings cachedContent
  labels serviceTier model`);
/** Google's reference for Schema, and the two combinators that the SDK passes on. */
const KEYWORDS = words(`type format title description nullable enum items minItems maxItems properties required
  minProperties maxProperties minLength maxLength pattern example anyOf propertyOrdering default minimum maximum
  oneOf allOf`);
/** Google, "Thought signatures": for calls that Gemini did not make. */
const DUMMY_SIGNATURES = ["skip_thought_signature_validator", "context_engineering_is_the_way_to_go"];

export const geminiVersion = (model: string) => Number(/gemini-(\d+(\.\d+)?)/.exec(model)?.[1]);

const unknownName = (name, at) =>
  `Invalid JSON payload received. Unknown name "${name}" at '${at}': Cannot find field.`;
const isType = (schema, type) => schema?.type?.toLowerCase?.() === type;

/** `parametersJsonSchema` takes any JSON Schema, and `parameters` only a part of OpenAPI's. */
function checkDeclaration({ name, parameters, parametersJsonSchema }, at, keywords) {
  // Google's reference for FunctionDeclaration and Schema.
  refuseIf(!/^[a-zA-Z_][\w.:-]{0,127}$/.test(name), `${at}.name: Invalid function name.`);
  refuseIf(parameters && parametersJsonSchema, `${at}: parameters and parameters_json_schema are mutually exclusive.`);
  for (const [schema, path] of schemasIn(parameters, `${at}.parameters`)) {
    const extra = unknownKey(schema, keywords);
    refuseIf(extra, unknownName(extra, path));
    refuseIf(Array.isArray(schema.type), `${path}.type: Proto field is not repeating, cannot start list.`);
    refuseIf(
      schema.enum?.some((value) => typeof value !== "string"),
      `Invalid value at '${path}.enum' (TYPE_STRING)`,
    );
    // Reported.
    refuseIf(isType(schema, "array") && !schema.items, `${path}.items: missing field.`);
    refuseIf(
      schema.properties && schema.required?.some((key) => !(key in schema.properties)),
      `${path}.required: property is not defined`,
    );
  }
  // Reported.
  refuseIf(
    isType(parameters, "object") && Object.keys(parameters.properties ?? {}).length === 0,
    `${at}.parameters.properties: should be non-empty for OBJECT type`,
  );
}

const count = (content, field) => content?.parts.filter((part) => part[field]).length ?? 0;

/** Reported. */
function checkTurns(contents) {
  refuseIf(contents.length === 0, "contents is not specified");
  for (const [index, content] of contents.entries()) {
    const [before, after] = [contents[index - 1], contents[index + 1]];
    const calls = count(content, "functionCall");
    refuseIf(!["user", "model", undefined].includes(content.role), "Please use a valid role: user, model.");
    refuseIf(content.parts.length === 0, `contents[${index}].parts: contents.parts must not be empty.`);
    refuseIf(
      content.parts.some(({ functionCall: call }) => call && !isObject(call.args ?? {})),
      `Invalid value at 'contents[${index}].parts.function_call.args' (Struct)`,
    );
    refuseIf(
      calls > 0 && before?.role !== "user",
      "Please ensure that function call turn comes immediately after a user turn or after a function response turn.",
    );
    refuseIf(
      count(content, "functionResponse") > 0 && count(before, "functionCall") === 0,
      "Please ensure that function response turn comes immediately after a function call turn.",
    );
    refuseIf(
      calls > 0 && count(after, "functionResponse") !== calls,
      "Please ensure that the number of function response parts is equal to the number of function call parts of the function call turn.",
    );
  }
}

/** Google, "Thought signatures": Gemini 3 needs one on the first call of each step since the user last spoke. */
function checkSignatures({ body: { contents }, model, issued }: Exchange) {
  for (const { thoughtSignature: signature } of contents.flatMap((content) => content.parts)) {
    const dummy = DUMMY_SIGNATURES.some((text) => signature === text || signature === btoa(text));
    refuseIf(signature && !dummy && !issued.knows(signature), "Corrupted thought signature.");
  }
  if (!(geminiVersion(model) >= 3)) return;
  const start = contents.findLastIndex((content) => content.role === "user" && !count(content, "functionResponse"));
  for (const { parts } of contents.slice(start + 1)) {
    const first = parts.find((part) => part.functionCall);
    refuseIf(first && !first.thoughtSignature, "Function call is missing a thought_signature in functionCall parts.");
  }
}

/** SDK docs on `thinkingConfig`, and Google, "Thinking". */
function checkThinkingConfig(model, { thinkingLevel, thinkingBudget: budget }) {
  const version = geminiVersion(model);
  const level = thinkingLevel?.toLowerCase();
  const pro = model.includes("-pro");
  refuseIf(level && budget !== undefined, "You can only set only one of thinking budget and thinking level.");
  refuseIf(level && version < 3, "Thinking level is not supported for this model.");
  refuseIf(budget > 0 && version < 2.5, "Thinking is not supported by this model.");
  refuseIf(budget === 0 && pro && version >= 2.5, "Budget 0 is invalid. This model only works in thinking mode.");
  const levels = {
    minimal: !(version >= 4 || (pro && version >= 3)),
    low: true,
    medium: !(pro && version === 3),
    high: true,
    xhigh: !(version < 4),
  };
  refuseIf(level && !levels[level], `Thinking level ${level?.toUpperCase()} is not supported for this model.`);
}

export function checkGemini(exchange: Exchange, moreKeywords: string[] = []) {
  const { body, model } = exchange;
  const extra = unknownKey(body, PARAMETERS);
  refuseIf(extra, unknownName(extra, ""));
  const declarations = (body.tools ?? []).flatMap((tool) => tool.functionDeclarations ?? []);
  for (const [index, declaration] of declarations.entries())
    checkDeclaration(declaration, `tools[0].function_declarations[${index}]`, [...KEYWORDS, ...moreKeywords]);
  const twice = repeated(declarations.map(({ name }) => name));
  refuseIf(twice, `Duplicate function declaration found: ${twice}`);
  checkTurns(body.contents);
  checkSignatures(exchange);
  checkThinkingConfig(model, body.generationConfig?.thinkingConfig ?? {});
}
