/** Keeps secrets out of a model's replies. A provider has its own key, and may quote it anywhere. */
import { type AssistantMessage, unsigned } from "./messages.ts";
import type { Model } from "./model.ts";

type Redact = (text: string) => string;

export function redacted(model: Model, redact: Redact): Model {
  return {
    id: model.id,
    room: () => model.room(),
    async call(request) {
      const result = await model.call(request);
      if (result.ok) return { ...result, message: masked(result.message, redact) };
      return { ...result, error: redact(result.error), correction: result.correction && redact(result.correction) };
    },
  };
}

/** A signature covers its part and all before it, so none holds in a reply that had to be changed. */
function masked(reply: AssistantMessage, redact: Redact): AssistantMessage {
  let changed = false;
  const copy: AssistantMessage = JSON.parse(JSON.stringify(reply), (key, value: unknown) => {
    // These are Rouse's own words, which a short secret could be part of.
    if (typeof value !== "string" || ["role", "type", "model"].includes(key)) return value;
    const safe = redact(value);
    changed ||= safe !== value;
    return safe;
  });
  return changed ? unsigned(copy) : reply;
}
