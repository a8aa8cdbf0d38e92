/** What every surface says of the built-in stand-in for a model. */

export const DEMO_MODEL = "demo/echo";
export const DEMO_NOTE =
  `${DEMO_MODEL} is a scripted stand-in, not a language model. To connect one, set ANTHROPIC_API_KEY, ` +
  "OPENAI_API_KEY or GOOGLE_GENERATIVE_AI_API_KEY and restart, or name a model in rouse.yaml (rouse init) and run rouse reload.";
