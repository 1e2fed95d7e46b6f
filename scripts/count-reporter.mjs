/** A vitest reporter that ends the run with one plain line for CI to read. */
export default class CountReporter {
  onTestRunEnd(files, unhandledErrors) {
    const count = (state) => files.flatMap((file) => [...file.children.allTests(state)]).length;
    // A file that fails to load or to set up has no failed test of its own.
    const broken = files.filter((file) => !file.ok() && [...file.children.allTests("failed")].length === 0);
    const failed = count("failed") + broken.length + unhandledErrors.length;
    const skipped = count("skipped");
    console.log(`${count("passed")} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`);
  }
}
