import type { ReactNode } from "react";

/** A bar in the tone of what surrounds it. The numbers must stand beside it in words. */
export function Gauge({ part, of }: { part: number; of: number }): ReactNode {
  return (
    <span className="gauge">
      <i style={{ width: `${of > 0 ? Math.min(100, (100 * part) / of) : 0}%` }} />
    </span>
  );
}
