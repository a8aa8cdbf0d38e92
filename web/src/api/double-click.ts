/** The second half of a double click must not reach whatever the first half has put under the pointer. */

const DOUBLE_CLICK_MS = 500;
/** A deliberate second click somewhere else moves the pointer further than this, in pixels. */
const SAME_PLACE = 8;

const root = document.documentElement;
let click: { x: number; y: number; at: number } | undefined;
let spent = false;
let timer: ReturnType<typeof setTimeout> | undefined;

function release(): void {
  root.removeAttribute("data-clicked");
}

/** Says that the click being handled has done something. Further clicks that the system counts with it do nothing. */
export function spendClick(): void {
  spent = true;
}

/** Touch screens do not all count taps, so for a moment `controls.css` also takes buttons out of the pointer's reach. */
export function holdClicks(): void {
  spendClick();
  if (!click || performance.now() - click.at > DOUBLE_CLICK_MS) return;
  root.setAttribute("data-clicked", "");
  clearTimeout(timer);
  timer = setTimeout(release, DOUBLE_CLICK_MS);
}

export function guardDoubleClicks(): void {
  const onClick = (event: MouseEvent): void => {
    // The keyboard's clicks have no count.
    click = event.detail > 0 ? { x: event.x, y: event.y, at: performance.now() } : undefined;
    if (event.detail <= 1) spent = false;
    if (!spent) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", onClick, { capture: true });
  addEventListener("pointermove", ({ x, y }) => {
    if (click && Math.hypot(x - click.x, y - click.y) > SAME_PLACE) release();
  });
  // Enter, held down, would press a button many times a second.
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement) event.preventDefault();
  });
}
