/** The last line of an approval or a question that is still open. */
export function expiryLine(time: string): string {
  return `Expires: ${time.slice(0, 16).replace("T", " ")} UTC`;
}
