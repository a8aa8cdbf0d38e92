/** Asks a provider's server how large a model's window is. Only some say. */
import { proxiedFetch } from "../../base/proxy.ts";
import { bearer, headersFor, withQuery } from "../../providers/address.ts";
import { fieldsOf } from "../../providers/json.ts";
import { kindOf } from "../../providers/kinds/index.ts";
import type { ModelSettings } from "../../providers/settings.ts";

const ANSWER_WITHIN_MS = 10_000;
const MOST_BYTES = 10_000_000;

export async function askWindow(model: ModelSettings, signal: AbortSignal): Promise<number | undefined> {
  return kindOf(model).askWindow?.(model, async (url, body) => {
    try {
      const response = await proxiedFetch(withQuery(url, model), {
        method: body ? "POST" : "GET",
        headers: headersFor(model, bearer(model.api_key)),
        body: body && JSON.stringify(body),
        // A redirect would hand the headers to another host.
        redirect: "error",
        signal: AbortSignal.any([signal, AbortSignal.timeout(ANSWER_WITHIN_MS)]),
      });
      const chunks: Uint8Array[] = [];
      let size = 0;
      for await (const chunk of response.body ?? []) {
        size += chunk.length;
        if (size > MOST_BYTES) return {};
        chunks.push(chunk);
      }
      return fieldsOf(await new Response(Buffer.concat(chunks)).json());
    } catch {
      return {};
    }
  });
}
