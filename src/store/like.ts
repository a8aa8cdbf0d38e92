/** Text that stands for itself in a pattern of `like ... escape '!'`. */
export function escapeLike(text: string): string {
  return text.replace(/[!%_]/g, "!$&");
}
