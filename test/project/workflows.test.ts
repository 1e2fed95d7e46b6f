import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { scratchFolder } from "../support/files.ts";
import { output, run } from "../support/process.ts";
import { tool } from "../support/toolchain.ts";

const read = (path: string) => readFileSync(path, "utf8");
const filesIn = (folder: string, ending: string) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

/** What actionlint says. The action is named as a local one, so that its inputs and outputs are checked too. */
async function complaintsAbout(workflow: string): Promise<string> {
  const cwd = scratchFolder({
    "action.yml": read("action.yml"),
    "dist/action.mjs": "",
    ".github/workflows/ci.yml": read(".github/workflows/ci.yml"),
    ".github/workflows/subject.yml": workflow.replaceAll("OWNER/plansight@v1", "./"),
  });
  await output("git", ["init"], { cwd });
  const args = ["-no-color", "-shellcheck=", "-pyflakes=", ".github/workflows/subject.yml"];
  const { stdout, stderr } = await run(await tool("actionlint"), args, { cwd });
  return stdout + stderr;
}

const withSteps = (steps: unknown) => stringify({ on: "push", jobs: { job: { "runs-on": "ubuntu-latest", steps } } });

/** The whole workflows and the lists of steps in a page's YAML blocks. */
function workflowsIn(page: string): string[] {
  return [...read(page).matchAll(/^```ya?ml\n(.*?)^```/gms)].flatMap(([, text]) => {
    const value = parse(text);
    if (value?.on && value.jobs) return [text];
    const steps = value?.steps ?? value;
    return Array.isArray(steps) && steps.some((step) => step.uses) ? [withSteps(steps)] : [];
  });
}

test.each([...filesIn(".github/workflows", ".yml"), ...filesIn("examples/workflows", ".yml")])(
  "actionlint accepts %s",
  async (path) => {
    expect(await complaintsAbout(read(path))).toBe("");
  },
);

test.each(
  [...filesIn(".", ".md"), ...filesIn("docs", ".md")].flatMap((page) =>
    workflowsIn(page).map((workflow, index) => [index + 1, page, workflow]),
  ),
)("actionlint accepts workflow %i of %s", async (_index, _page, workflow) => {
  expect(await complaintsAbout(workflow)).toBe("");
});

const reviews = [
  ["README.md", workflowsIn("README.md")[0]],
  ...[".github/workflows/example.yml", ...filesIn("examples/workflows", ".yml")].map((path) => [path, read(path)]),
].filter(([, text]) => parse(text).on.pull_request);

test.each(reviews)("%s lets only a push cancel a run, and names no job as the status is named", (_path, text) => {
  const { concurrency, jobs } = parse(text);
  expect(concurrency["cancel-in-progress"]).toMatch(/^\$\{\{ github.event.action == 'synchronize' \}\}$/);
  expect(Object.entries(jobs).map(([id, { name }]) => name ?? id)).not.toContain("plansight");
});

test.each(filesIn("examples/workflows", ".yml").filter((path) => parse(read(path)).on.pull_request))(
  "%s has the README's triggers",
  (path) => {
    expect(parse(read(path)).on).toEqual(parse(workflowsIn("README.md")[0]).on);
  },
);

test("an input that the action lacks would be noticed", async () => {
  const workflow = withSteps([{ uses: "OWNER/plansight@v1", with: { "fail-if": "never" } }]);
  expect(await complaintsAbout(workflow)).toContain('input "fail-if" is not defined');
});
