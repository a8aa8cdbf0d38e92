/** How long a server may take, by its `timeout`. */
import { type McpServerConfig, SECOND } from "../../plugin.ts";

const LISTING_SECONDS = 20;
/** A longer `timeout` lets a server start slowly too, but every turn that needs it waits that long if it hangs. */
const LONGEST_LISTING_SECONDS = 120;
const SILENT_CALL_SECONDS = 300;
/** Clients that count `timeout` in seconds allow up to this, so a greater one comes from those that count milliseconds. */
const MOST_TIMEOUT_SECONDS = 3600;

/** In seconds: to start and list its tools, and to give an answer or progress in a call. */
export function limitsOf({ timeout = 0 }: McpServerConfig): { listing: number; silence: number } {
  const seconds = timeout > MOST_TIMEOUT_SECONDS ? timeout / SECOND : timeout;
  return {
    listing: Math.min(Math.max(seconds, LISTING_SECONDS), LONGEST_LISTING_SECONDS),
    silence: seconds || SILENT_CALL_SECONDS,
  };
}
