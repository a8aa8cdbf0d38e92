/** What a plugin gets as `rouse/plugin`. It lies beside `import.ts`, also in the bundle, whose plugins must get the bundled copy. */
export * from "../plugin.ts";
