/** What came of checking something. Whole sentences. `advice` says what to do. */
export type Finding = { ok: true; detail: string } | { ok: false; detail: string; advice: string };
