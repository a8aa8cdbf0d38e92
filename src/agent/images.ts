/** Images in the results of tools: which are taken, and which of them a request holds. */
import { isPdf } from "../base/pdf.ts";
import type { Message } from "./messages.ts";
import type { ToolResult } from "./types.ts";

/** In base64 this is 5 MB, which is the most that Claude takes. */
const MOST_BYTES = 3_750_000;
export const IMAGES_AT_ONCE = 8;
/**
 * In base64. Gemini takes requests of up to 20 MB.
 * @limit Models: All the images in one request, as sent (bytes)
 */
const LENGTH_AT_ONCE = 15_000_000;
/** About what providers count for a large one, which they scale down. */
export const TOKENS_PER_IMAGE = 1600;

const SIGNATURES = {
  "image/png": /^89504e470d0a1a0a/,
  "image/jpeg": /^ffd8ff/,
  "image/gif": /^474946383[79]61/,
  "image/webp": /^52494646.{8}57454250/,
};

/** By its content, since a provider refuses an image whose stated type is wrong. */
function imageType(start: Buffer): string | undefined {
  const hex = start.toString("hex", 0, 12);
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(hex))?.[0];
}

/** By a file's first 16 bytes. Nothing for any other file. */
export function mediaKind(start: Buffer): "image" | "pdf" | undefined {
  if (isPdf(start)) return "pdf";
  return imageType(start) ? "image" : undefined;
}

/** The text names the image, for the transcript and for summaries. */
export function imageResult(bytes: Buffer): ToolResult {
  const type = imageType(bytes);
  if (!type) return { text: "[An image was left out: it is not PNG, JPEG, GIF or WebP]", isError: true };
  if (bytes.length > MOST_BYTES) {
    return { text: `[An image was left out: it is over ${MOST_BYTES / 1e6} MB]`, isError: true };
  }
  return { text: `[An image: ${type}, ${bytes.length} bytes]`, images: [{ type, data: bytes.toString("base64") }] };
}

export function hasImages(messages: readonly Message[]): boolean {
  return messages.some((message) => message.role === "tool" && message.images?.length);
}

/** Keeps the newest images, up to `most`, and says so in each result that loses one. */
export function withImages(messages: readonly Message[], most: number): readonly Message[] {
  if (!hasImages(messages)) return messages;
  const why = most === 0 ? "this model cannot take the image" : "only the newest images are shown";
  let [count, length] = [0, 0];
  const trimmed = (message: Message): Message => {
    if (message.role !== "tool" || !message.images) return message;
    const images = message.images.filter(({ data }) => {
      length += data.length;
      return ++count <= most && length <= LENGTH_AT_ONCE;
    });
    if (images.length === message.images.length) return message;
    return { ...message, images, text: `${message.text}\n[Not shown: ${why}]` };
  };
  return messages.toReversed().map(trimmed).reverse();
}
