/** Turns the Responses stream of any server into OpenAI's own. */
import { eventOf, ProviderError } from "../errors.ts";
import { type Fields, fieldsOf, listOf, textOf } from "../json.ts";
import type { Repair } from "../kind.ts";

export class ResponsesStream implements Repair {
  readonly framing = "events";
  ended = false;

  /** By their place in the output, since Copilot gives an item another id in every event. */
  readonly #items = new Map<unknown, { id: unknown; spoke: boolean }>();

  next(data: string): Fields[] {
    if (data.trim() === "[DONE]") return [];
    const event = eventOf(data);
    const { type, output_index } = event;
    if (type === "error" || event.error) throw new ProviderError(event);
    if (type === "response.failed") throw new ProviderError(fieldsOf(event.response).error ?? "no reason given");
    this.ended = type === "response.completed" || type === "response.incomplete";
    const item = fieldsOf(event.item);
    if (type === "response.output_item.added") this.#items.set(output_index, { id: item.id, spoke: false });
    const open = this.#items.get(output_index);
    if (type === "response.output_item.done") return this.#done(event, item);
    if (!open || !("item_id" in event)) return [event];
    open.spoke ||= type === "response.output_text.delta" || type === "response.refusal.delta";
    return [{ ...event, item_id: open.id }];
  }

  #done(event: Fields, item: Fields): Fields[] {
    const open = this.#items.get(event.output_index);
    const added = { ...event, type: "response.output_item.added" };
    const id = open?.id ?? item.id;
    const done = (changes: Fields = {}): Fields => ({ ...event, item: { ...item, id, ...changes } });
    // What is encrypted is valid only under the id that it came with.
    if (id !== item.id && item.encrypted_content) return [done({ encrypted_content: null }), added, event];
    const unsaid = item.type === "message" && !open?.spoke ? listOf(item.content) : [];
    const said = unsaid.map(({ text, refusal }) => ({
      type: refusal ? "response.refusal.delta" : "response.output_text.delta",
      item_id: id,
      delta: textOf(refusal ?? text),
    }));
    return [...(open ? [] : [added]), ...said, done()];
  }
}
