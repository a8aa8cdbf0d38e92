/** A side bar on a wide screen. On a phone it is a bar of tabs, with the less used ones behind "More". */
import {
  BookOpen,
  CalendarClock,
  ChartColumn,
  Ellipsis,
  History,
  KeyRound,
  LogOut,
  type LucideIcon,
  MessageCircleQuestionMark,
  MessageSquare,
  ShieldCheck,
  Sunrise,
  Target,
  UserRound,
  Wrench,
  Zap,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { ownPath } from "../api/base.ts";
import type { User } from "../api/client.ts";
import { useAction, useRead } from "../api/queries.ts";
import { signOut } from "../api/session.ts";
import { Dialog } from "../ui/dialog.tsx";
import { GetToken } from "./get-token.tsx";

const PLACES: { href: string; label: string; Icon: LucideIcon }[] = [
  { href: "/", label: "Today", Icon: Sunrise },
  { href: "/tasks", label: "Tasks", Icon: CalendarClock },
  { href: "/runs", label: "Runs", Icon: History },
  { href: "/chat", label: "Chat", Icon: MessageSquare },
  { href: "/approvals", label: "Approvals", Icon: ShieldCheck },
  { href: "/questions", label: "Questions", Icon: MessageCircleQuestionMark },
  { href: "/goals", label: "Goals", Icon: Target },
  { href: "/knowledge", label: "Knowledge", Icon: BookOpen },
  { href: "/events", label: "Events", Icon: Zap },
  { href: "/spend", label: "Spend", Icon: ChartColumn },
  { href: "/account", label: "Account", Icon: UserRound },
  { href: "/admin", label: "Admin", Icon: Wrench },
];
const TABS = 4;
const MOST_COUNTED = 9;

function Count({ of: lists }: { of: ({ items: unknown[]; next_cursor: string | null } | undefined)[] }): ReactNode {
  const count = lists.reduce((all, list) => all + (list?.items.length ?? 0), 0);
  if (count === 0) return null;
  return (
    <span className="count">
      {count}
      {lists.some((list) => list?.next_cursor) && "+"}
      <span className="unseen"> waiting</span>
    </span>
  );
}

export function Navigation({ user }: { user: User }): ReactNode {
  const [path] = useLocation();
  const [open, setOpen] = useState(false);
  const [wantsToken, setWantsToken] = useState(false);
  const approvals = useRead("list_approvals", { status: "pending", limit: MOST_COUNTED }).data;
  const questions = useRead("list_questions", { status: "pending", limit: MOST_COUNTED }).data;
  const leave = useAction(signOut);
  const links = PLACES.filter(({ href }) => user.admin || href !== "/admin").map(({ href, label, Icon }) => (
    <Link
      key={href}
      href={href}
      aria-current={`/${path.split("/")[1]}` === href ? "page" : undefined}
      onClick={() => setOpen(false)}
    >
      <Icon aria-hidden /> {label} {href === "/approvals" && <Count of={[approvals]} />}
      {href === "/questions" && <Count of={[questions]} />}
    </Link>
  ));
  return (
    <>
      <nav className="navigation" aria-label="Main" data-open={open}>
        <p className="brand">
          <img src={ownPath("/icon.svg")} alt="" width={26} height={26} /> Rouse
        </p>
        {links.slice(0, TABS)}
        <button type="button" className="more" aria-expanded={open} onClick={() => setOpen(!open)}>
          <Ellipsis aria-hidden /> More {!open && <Count of={[approvals, questions]} />}
        </button>
        <div className="rest">
          {links.slice(TABS)}
          <button type="button" className="leave" onClick={() => setWantsToken(true)}>
            <KeyRound aria-hidden /> Get a token
          </button>
          <button type="button" className="leave" onClick={() => leave.mutate()}>
            <LogOut aria-hidden /> Sign out <span className="user">{user.name}</span>
          </button>
        </div>
      </nav>
      {leave.error && (
        <Dialog
          title="You are still signed in"
          action="Try again"
          change={leave}
          onSubmit={() => leave.mutate()}
          onClose={leave.reset}
        >
          <p>Only the server can end your session.</p>
        </Dialog>
      )}
      {wantsToken && <GetToken onClose={() => setWantsToken(false)} />}
    </>
  );
}
