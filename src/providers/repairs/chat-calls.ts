/** Puts tool calls together from the pieces of a chat-completions stream, whichever way the server numbers them. */
import { type Fields, fieldsOf, parsed, textOf } from "../json.ts";

/** In one reply, in any format. */
export const MOST_CALLS = 500;

interface Gathered {
  index: unknown;
  id: string;
  name: string;
  arguments: string;
  /** Gemini's signature. */
  extra_content?: unknown;
}

export class ChatCalls {
  /** The characters that have come. */
  length = 0;
  readonly #calls: Gathered[] = [];

  add(piece: Fields): void {
    const { name: named, arguments: given } = fieldsOf(piece.function);
    const name = textOf(named);
    const text = typeof given === "object" && given !== null ? JSON.stringify(given) : textOf(given);
    this.length += text.length || name.length;
    // The reply is refused by now, and each further piece would be looked up among them all.
    if (this.#calls.length > MOST_CALLS) return;
    // Mistral has been seen to send the word.
    const id = String(piece.id ?? "").replace(/^null$/, "");
    const index = piece.index ?? undefined;
    let call = this.#continued({ index, id, name, arguments: text });
    if (!call) this.#calls.push((call = { index, id, name, arguments: "" }));
    call.id ||= id;
    call.name ||= name;
    call.extra_content ??= piece.extra_content;
    // Some send `{}` first, or the whole arguments once more at the end.
    call.arguments = startsAgain(call, text) ? text : call.arguments + text;
  }

  /** Each is opened and then filled, as OpenAI does it. The ids are the server's, and may be empty or repeated. */
  deltas(): Fields[] {
    return this.#calls
      .filter((call) => call.name || call.arguments)
      .flatMap(({ id, name, arguments: text, extra_content }, index) => [
        { index, id, type: "function", function: { name: name || "unnamed", arguments: "" }, extra_content },
        { index, function: { arguments: text.trim() ? text : "{}" } },
      ]);
  }

  /** The call that this piece belongs to, if it does not begin one. */
  #continued({ index, id, name, arguments: text }: Gathered): Gathered | undefined {
    const inPlace = (call: Gathered): boolean => index === undefined || call.index === index;
    const isSame = (call: Gathered): boolean => call.id === id && (!name || !call.name || call.name === name);
    const known = id ? this.#calls.findLast((call) => inPlace(call) && isSame(call)) : undefined;
    if (known) return known;
    const last = this.#calls.findLast(inPlace);
    // Only a name begins a call: some servers give each piece an id of its own.
    if (!last?.name || !name) return last;
    return id || name !== last.name || startsAgain(last, text) ? undefined : last;
  }
}

function startsAgain(call: Gathered, text: string): boolean {
  return text.startsWith("{") && call.arguments.endsWith("}") && parsed(call.arguments) !== undefined;
}
