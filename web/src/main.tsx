// First, so that the styles of the shell and the pages win over these.
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/layout.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Router } from "wouter";
import { BASE } from "./api/base.ts";
import { guardDoubleClicks } from "./api/double-click.ts";
import { queries, refresh } from "./api/queries.ts";
import { followOtherTabs } from "./api/session.ts";
import { App } from "./shell/app.tsx";

// The server was reached directly, and not through the proxy that gives it a path.
if (!`${location.pathname}/`.startsWith(`${BASE}/`)) {
  history.replaceState(null, "", BASE + location.pathname + location.search + location.hash);
}
guardDoubleClicks();
followOtherTabs(refresh);

createRoot(document.getElementById("app") as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queries}>
      <Router base={BASE}>
        <App />
      </Router>
    </QueryClientProvider>
  </StrictMode>,
);
