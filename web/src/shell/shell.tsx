/** What surrounds every page. */
import { type ReactNode, Suspense, useEffect, useRef } from "react";
import { useLocation } from "wouter";
import type { User } from "../api/client.ts";
import { useLive } from "../api/live.ts";
import { Loading } from "../ui/states.tsx";
import { Boundary } from "./boundary.tsx";
import { DemoNote } from "./demo-note.tsx";
import { Navigation } from "./navigation.tsx";
import { useOwnZone } from "./own-zone.ts";
import { Routes } from "./routes.tsx";
import "./shell.css";

export function Shell({ user }: { user: User }): ReactNode {
  const lost = useLive();
  useOwnZone(user);
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);
  const shown = useRef(path);

  // As a real page load would, for the keyboard and for screen readers.
  useEffect(() => {
    if (shown.current === path) return;
    shown.current = path;
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [path]);

  return (
    <div className="shell">
      <a className="skip button" href="#page">
        Skip to the page
      </a>
      <Navigation user={user} />
      <main id="page" ref={main} tabIndex={-1}>
        <div role="status" className="connection">
          {lost && <p className="note warn">Rouse cannot be reached, so this page may be out of date. Reconnecting…</p>}
        </div>
        <DemoNote />
        <Boundary key={path}>
          <Suspense fallback={<Loading />}>
            <Routes />
          </Suspense>
        </Boundary>
      </main>
    </div>
  );
}
