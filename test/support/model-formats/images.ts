/** The images of a request, in each wire format. */
import { refuseIf } from "./refusal.ts";

const MARKS = { "image/png": "PNG", "image/jpeg": "\xff\xd8\xff", "image/gif": "GIF8", "image/webp": "WEBP" };

function fromUrl(url) {
  const [, type, data] = /^data:([^;]+);base64,(.*)$/.exec(url?.url ?? url) ?? [];
  return { type, data };
}

const IMAGE_OF = {
  chat: (part) => part.type === "image_url" && fromUrl(part.image_url),
  responses: (part) => part.type === "input_image" && fromUrl(part.image_url),
  anthropic: ({ type, source }) => type === "image" && { type: source.media_type, data: source.data },
  gemini: ({ inlineData }) => inlineData && { type: inlineData.mimeType, data: inlineData.data },
  bedrock: ({ image }) => image && { type: `image/${image.format}`, data: image.source.bytes },
  ollama: (data) => ({ data }),
};

/** Gives each in base64, and refuses one that is misplaced, or is not what it claims. */
export function checkedImages(format, body): string[] {
  return [body.messages ?? body.input ?? body.contents].flat().flatMap((message) => {
    const parts = format === "ollama" ? message.images : (message.parts ?? message.content);
    return (Array.isArray(parts) ? parts : []).flatMap((part) => {
      const image = IMAGE_OF[format](part);
      if (!image) return [];
      refuseIf(message.role !== "user", "Images are only allowed in messages with the role user.");
      refuseIf(typeof image.data !== "string" || /[^\w+/=]/.test(image.data), "The image is not base64.");
      refuseIf(image.data.length > 5 * 2 ** 20, "The image exceeds 5 MB.");
      const start = Buffer.from(image.data, "base64").toString("latin1", 0, 12);
      refuseIf(format !== "ollama" && !start.includes(MARKS[image.type]), "The image does not match its media type.");
      return [image.data];
    });
  });
}
