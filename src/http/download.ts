/** An agent wrote the file, so no browser may ever run it as a page of this server. */

const ACTIVE = /html|\+xml/;

export function downloadHeaders({ name, type, size }: File): Record<string, string> {
  const plain = name.replace(/[^\w .-]/g, "_");
  const exact = encodeURIComponent(name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return {
    "Content-Type": ACTIVE.test(type) ? "application/octet-stream" : type,
    "Content-Length": String(size),
    "Content-Disposition": `attachment; filename="${plain}"; filename*=UTF-8''${exact}`,
    "Content-Security-Policy": "sandbox; default-src 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
  };
}
