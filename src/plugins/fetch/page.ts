/** Follows a URL to its page, as far as the profile permits, and gives that as text. */

import { decodeBuffer } from "encoding-sniffer";
import {
  accessTo,
  hostRules,
  imageResult,
  mediaKind,
  messageOf,
  PathFault,
  type PluginApi,
  pdfText,
  type Redact,
  redactStart,
  type ToolContext,
  type ToolResult,
} from "../../plugin.ts";
import { parseUrl } from "./addresses.ts";
import { type Download, download, MOST_BYTES } from "./download.ts";
import { needFor } from "./need.ts";
import { type Parsing, readable } from "./readable.ts";

/** @limit Tools: Redirects that fetch_url follows (count) */
const MOST_REDIRECTS = 5;

/** `signal` ends the download. Parsing may have to wait, and has its own time. */
export async function readPage(
  first: URL,
  context: ToolContext,
  { clock, redact }: PluginApi,
  signal: AbortSignal,
): Promise<ToolResult> {
  let url = first;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const response = await download(url, context.profile.hosts, signal);
    if (response.location === null) {
      return resultOf(response, url, redirects > 0, { clock, signal: context.signal }, redact).catch(
        (error: unknown) => ({
          text: error instanceof PathFault ? `${url} ${error.message}` : `Could not read ${url}: ${messageOf(error)}`,
          isError: true,
        }),
      );
    }
    try {
      url = redirectTarget(response.location, url, context);
    } catch (error) {
      const target = URL.parse(response.location, url.href) ?? response.location;
      return { text: `${url} redirects to ${target}, which was not fetched: ${messageOf(error)}`, isError: true };
    }
  }
  return { text: `${first} redirects more than ${MOST_REDIRECTS} times.`, isError: true };
}

function redirectTarget(location: string, from: URL, context: ToolContext): URL {
  const url = parseUrl(location, from);
  const access = hostRules.accessToUrl(context.profile.hosts, url);
  if (access === "refuse") throw hostRules.notPublic(url);
  try {
    if (access === "ask" || accessTo(context.profile, "fetch_url") === "ask") context.requireApproval(needFor(url));
  } catch {
    // An approval is for the arguments that the person sees, and these name another host.
    throw new Error("that host needs approval. To ask for it, call fetch_url with that address.");
  }
  return url;
}

async function resultOf(
  response: Download,
  url: URL,
  redirected: boolean,
  parsing: Parsing,
  redact: Redact,
): Promise<ToolResult> {
  const { status, type, charset, body, isText } = response;
  const kind = body && status < 400 && mediaKind(body);
  if (body && kind) {
    const file = kind === "pdf" ? { text: await pdfText(body, parsing.clock, parsing.signal) } : imageResult(body);
    return redirected ? { ...file, text: `[redirected to ${url}]\n${file.text}` } : file;
  }
  const decoded =
    body && isText
      ? decodeBuffer(body, {
          transportLayerEncodingLabel: charset,
          defaultEncoding: "utf-8",
          // Only markup declares a charset inside itself. Other text gets a look at its byte-order mark.
          maxBytes: /html|xml/.test(type) ? 1024 : 4,
        })
      : undefined;
  if (decoded === undefined || decoded.includes("\0")) {
    return {
      text: `${url} gave binary data (${type}, HTTP ${status}). Only text, PDFs and images can be read.`,
      isError: true,
    };
  }
  const { text, isCut } = type.includes("html")
    ? await readable(decoded, url, parsing)
    : { text: decoded, isCut: false };
  const isPartial = body?.length === MOST_BYTES;
  const shown = isCut || isPartial ? redactStart(text, redact) : text;
  const isError = status >= 400;
  // First, since the end of a long result is cut.
  const remarks = [
    isError && `[HTTP ${status}]`,
    redirected && `[redirected to ${url}]`,
    isPartial && `[cut: only the first ${MOST_BYTES / 1e6} MB were read]`,
    isCut && "[cut: this is only the start of a long page]",
  ];
  return { text: [...remarks, shown || "[the page has no text]"].filter(Boolean).join("\n"), isError };
}
