/** A notice as blocks, and as much of it as one message holds. */
import { type Outgoing, startOf } from "../notice.ts";
import { type Block, plain, type Span, spansOf, type TextBlock, textOf } from "./blocks.ts";
import { cleaned, parse, UNSEEN } from "./parse.ts";
import { withoutTables } from "./tables.ts";

/** No chat app shows more, so the rest need not be parsed. */
const LONGEST_READ = 12_000;

export async function bodyBlocks(type: Outgoing["type"], text: string): Promise<Block[]> {
  if (!text.trim()) return [];
  if (type === "answer") return parse(text);
  if (type !== "approval") return [plain(cleaned(text))];
  // Whoever approves must see all that is there.
  const spelled = text.replace(UNSEEN, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return [{ type: "code", text: spelled }];
}

export function endingBlocks({ heading, note, link }: Outgoing, isCut: boolean): TextBlock[] {
  const address: Span = { text: link, link: true };
  const notes = note ? [plain(cleaned(note))] : [];
  if (!isCut) return heading ? [...notes, { type: "paragraph", spans: [address] }] : notes;
  return [{ type: "paragraph", spans: [{ text: "This is cut short. The whole of it is at:\n" }, address] }, ...notes];
}

const lengthOf = (block: TextBlock): number => (block.type === "code" ? block.text : textOf(block.spans)).length + 1;

function shortened(block: TextBlock, room: number): TextBlock {
  if (block.type === "code") return { ...block, text: `${startOf(block.text, room)}…` };
  const spans: Span[] = [];
  let left = room;
  for (const span of block.spans) {
    // Part of an address leads somewhere else.
    const text = span.link && span.text.length > left ? "" : startOf(span.text, left);
    if (text) spans.push({ ...span, text });
    left -= span.text.length;
    if (left <= 0) break;
  }
  return { ...block, spans: [...spans, { text: "…" }] };
}

function firstOf(blocks: readonly TextBlock[], room: number): TextBlock[] {
  const kept: TextBlock[] = [];
  let left = room;
  for (const block of blocks) {
    if (left <= 0) break;
    kept.push(lengthOf(block) <= left ? block : shortened(block, left));
    left -= lengthOf(block);
  }
  return kept;
}

interface Layout<Message> {
  /** Nothing if the blocks pass a limit of the channel's. */
  render(blocks: TextBlock[]): Message | undefined;
  /** The channel shows the heading by itself. */
  hasTitle?: boolean;
}

/** It cuts blocks and never their markup, so whatever is opened is closed. */
export async function fitted<Message>(
  notice: Outgoing,
  { render, hasTitle }: Layout<Message>,
): Promise<Message & { isCut: boolean }> {
  const heading = hasTitle ? [] : spansOf(cleaned(notice.heading));
  const top: TextBlock[] = heading.length > 0 ? [{ type: "paragraph", spans: heading, isHeading: true }] : [];
  const read = startOf(notice.text, LONGEST_READ);
  const body = withoutTables(await bodyBlocks(notice.type, read));
  const all = [...top, ...body, ...endingBlocks(notice, false)];
  const whole = read === notice.text && render(all.length > 0 ? all : [plain("(No text.)")]);
  if (whole) return { ...whole, isCut: false };

  const noted = endingBlocks(notice, true);
  const ending = render([...top, ...noted]) ? noted : noted.slice(0, 1);
  let best = render(ending);
  for (let [low, high] = [1, LONGEST_READ]; low <= high; ) {
    const room = Math.floor((low + high) / 2);
    const message = render([...firstOf([...top, ...body], room), ...ending]);
    if (message) [best, low] = [message, room + 1];
    else high = room - 1;
  }
  if (!best) throw new Error("The notice's link is too long for this channel");
  return { ...best, isCut: true };
}
