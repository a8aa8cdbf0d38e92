/** Whether a model takes images. A wrong yes costs one refused request, which is then sent without them. */
import type { ModelSettings } from "./settings.ts";

const SEEING_KINDS = ["anthropic", "google"];
const SEEING =
  /claude|gemini|gpt-(4o|4\.\d|4-turbo|[5-9])|(^|\/)o[134]\b|grok-[4-9]|nova-(2|lite|pro)|pixtral|mistral-(small|medium|large)|llama-?4|gemma-?[3-9]|llava|vision|vl\b/i;
const BLIND = /o[13]-mini/i;

export function takesImages({ images, kind, name }: ModelSettings): boolean {
  return images ?? (SEEING_KINDS.includes(kind) || (SEEING.test(name) && !BLIND.test(name)));
}
