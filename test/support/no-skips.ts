/** A reporter for CI, which provides every real part: there, a skipped test is a failure. */
export class NoSkips {
  onTestRunEnd(modules) {
    const skipped = modules.filter(isProvidedFor).flatMap((module) => [...module.children.allTests("skipped")]);
    for (const test of skipped) console.error(`Skipped, which CI does not allow: ${test.fullName}`);
    if (skipped.length > 0) process.exitCode = 1;
  }
}

/** The recordings are the one part that CI cannot install. */
function isProvidedFor({ moduleId }) {
  return Boolean(process.env.ROUSE_TEST_RECORDINGS) || !moduleId.endsWith("/test/models/recordings.test.ts");
}
