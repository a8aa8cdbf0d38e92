// Loaded with --import: the process's wall clock is CLOCK_SKEW_MS ahead, and SIGUSR2 sets it right, or wrong again.
const RealDate = Date;
let skew = Number(process.env.CLOCK_SKEW_MS);
process.on("SIGUSR2", () => (skew = Number(process.env.CLOCK_SKEW_MS) - skew));
const now = () => RealDate.now() + skew;
globalThis.Date = new Proxy(RealDate, {
  construct: (target, args, kind) => Reflect.construct(target, args.length > 0 ? args : [now()], kind),
  get: (target, key) => (key === "now" ? now : target[key]),
});
