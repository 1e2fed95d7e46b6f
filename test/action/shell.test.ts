import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { parse } from "yaml";
import { readEvent } from "../../src/action/event.ts";
import { readInputs } from "../../src/action/inputs.ts";
import { buildMatrix } from "../../src/action/matrix.ts";
import { log } from "../../src/action/outputs.ts";
import { commandsIn } from "../support/action.ts";

const action = parse(readFileSync("action.yml", "utf8"));

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

describe("inputs", () => {
  function read(inputs: Record<string, string>) {
    for (const [name, value] of Object.entries({ ...inputs, "github-token": inputs["github-token"] ?? "t" })) {
      vi.stubEnv(`INPUT_${name.toUpperCase()}`, value);
    }
    return readInputs();
  }

  test("an empty input means the default of action.yml", () => {
    const empty = read({});
    const defaults = Object.entries(action.inputs).map(([name, input]) => [name, input.default ?? ""]);
    expect(read({ ...Object.fromEntries(defaults), "github-token": "t" })).toEqual(empty);
  });

  test("lists and words are taken as people write them", () => {
    const inputs = read({
      "var-file": " a b.tfvars\r\n\r\n  c.tfvars\r\n",
      values: "False",
      timeout: "0.5",
      engine: "Tofu",
    });
    expect(inputs).toMatchObject({
      review: { varFiles: ["a b.tfvars", "c.tfvars"], values: false, engine: "tofu" },
      planner: { timeoutMinutes: 0.5 },
    });
  });

  test.each([
    [{ mode: "apply" }, 'mode is "apply", and must be review, discover, plan, report or verify'],
    [{ comment: "no" }, 'comment is "no"'],
    [{ values: "0" }, 'values is "0"'],
    [{ plan: "true" }, 'plan is "true"'],
    [{ parallel: "1.5" }, 'parallel is "1.5"'],
    [{ timeout: "10m" }, 'timeout is "10m"'],
    [{ timeout: "1e9" }, 'timeout is "1e9"'],
    [{ "comment-id": "a\nb" }, "comment-id is"],
    [{ "github-token": "" }, "github-token is empty"],
    [
      { "engine-download-url": "user:secret@mirror" },
      /^The input engine-download-url must be an https:\/\/ or http:\/\/ URL\.$/,
    ],
    [{ mode: "plan" }, "needs the input target"],
    [{ mode: "report" }, "needs the input reports"],
    [{ mode: "verify" }, "needs the input plan-file"],
    [{ target: "app" }, "target is for mode: plan or verify"],
  ])("%j is refused", (inputs, message) => {
    expect(() => read(inputs)).toThrow(message);
  });

  test("the manual lists the inputs, defaults and outputs of action.yml", () => {
    const sections = readFileSync("docs/action.md", "utf8").split("\n## ");
    const rowsOf = (title: string) =>
      [...sections.find((text) => text.startsWith(title)).matchAll(/^\| `(.+?)` +\|(.*?)\|/gm)].map(
        ([, name, cell]) => [name, cell.trim().replaceAll("`", "")],
      );
    expect(rowsOf("Inputs")).toEqual(Object.entries(action.inputs).map(([name, input]) => [name, input.default ?? ""]));
    expect(rowsOf("Outputs").map(([name]) => name)).toEqual(Object.keys(action.outputs));
  });
});

describe("events", () => {
  const repository = { full_name: "octo/infra", default_branch: "main" };
  const pull = (repo) => ({
    pull_request: { number: 1, head: { sha: "h", repo }, base: { ref: "main", repo: repository } },
  });
  const on = (eventName, payload, ref = "refs/heads/main") =>
    readEvent({ eventName, payload: { repository, ...payload }, sha: "s", ref });

  test.each([
    ["pull_request", pull({ ...repository, fork: true }), false],
    ["pull_request", pull({ full_name: "stranger/infra" }), true],
    ["pull_request_target", pull({ full_name: "stranger/infra" }), true],
    ["pull_request_target", pull(null), true],
    ["workflow_run", { workflow_run: { head_repository: repository } }, false],
    ["workflow_run", { workflow_run: { head_repository: { full_name: "stranger/infra" } } }, true],
    ["issue_comment", { issue: { pull_request: {} } }, true],
    ["workflow_dispatch", {}, false],
  ])("%s with %j is a fork's: %s", (name, payload, fork) => {
    expect(on(name, payload).fork).toBe(fork);
  });

  test("a new branch and the default branch have no base, and another branch has the default one", () => {
    expect(on("push", { before: "0".repeat(40) }).base).toBeUndefined();
    expect(on("workflow_dispatch", {}).baseRef).toBeUndefined();
    expect(on("workflow_dispatch", {}, "refs/heads/topic").baseRef).toBe("main");
  });

  test("a payload that lacks something is named", () => {
    expect(() => on("merge_group", {})).toThrow("The merge_group event has no usable merge_group.");
  });
});

describe("the matrix", () => {
  test("holds each target once, in its own environment, in as many jobs as GitHub allows", () => {
    fc.assert(
      fc.property(fc.array(fc.nat(400), { maxLength: 5 }), (sizes) => {
        const targets = sizes.flatMap((size, group) =>
          Array.from({ length: size }, (_, index) => ({ name: `${group}/${index}`, environment: `env${group}` })),
        );
        const { include } = buildMatrix(targets);
        expect(include).toHaveLength(Math.min(targets.length, 256));
        expect(
          include.flatMap(({ target, environment }) => target.split("\n").map((name) => ({ name, environment }))),
        ).toEqual(targets);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test("refuses more environments than jobs", () => {
    const targets = Array.from({ length: 257 }, (_, index) => ({ name: `t${index}`, environment: `e${index}` }));
    expect(() => buildMatrix(targets)).toThrow("257 environments");
  });
});

test("no text in the log is a workflow command", () => {
  const pieces = fc.constantFrom(
    "::",
    ":",
    "##[",
    "#",
    "error",
    "]",
    "\n",
    "\r",
    " ",
    "%0A",
    "stop-commands",
    "endgroup",
  );
  const text = fc.array(pieces, { maxLength: 12 }).map((parts) => parts.join(""));
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  fc.assert(
    fc.property(text, text, text, (line, title, body) => {
      write.mockClear();
      log.line(line);
      log.group(title, [body, line]);
      expect(commandsIn(write.mock.calls.join("")).map(({ name }) => name)).toEqual(["group", "endgroup"]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
