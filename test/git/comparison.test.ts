import { join } from "node:path";
import { expect, test } from "vitest";
import { compare } from "../../src/git/comparison.ts";
import { Git } from "../../src/git/git.ts";
import { findRevisions } from "../../src/git/revisions.ts";
import { LIMITS } from "../../src/support/limits.ts";
import { type Files, scratchFolder, writeFiles } from "../support/files.ts";
import { Repository } from "../support/repository.ts";

/** Both sides in a job's checkout. `step` is an earlier step of that job. */
async function inJob(base: Files, head: Files, step?: (git: Git) => unknown) {
  const repository = await Repository.create({ engine: "none" });
  await repository.commit(base);
  const pull = await repository.pullRequest(head);
  const git = new Git(await repository.checkout(pull.merge), repository.env);
  await step?.(git);
  return compare(git, await findRevisions(git, { kind: "pull-request", head: pull.head, baseRef: "main" }), false);
}

const text = (side, path: string) => side.bytes(path)?.toString();

test("a rename counts under both names, and each side has its own content", async () => {
  const { base, head, changed } = await inJob(
    { "old/main.tf": "moved", "edited.tf": "before", "same.tf": "same" },
    { "old/main.tf": null, "new/main.tf": "moved", "edited.tf": "after" },
  );
  expect(changed).toEqual(["edited.tf", "new/main.tf", "old/main.tf"]);
  const paths = [...changed, "same.tf"];
  expect(paths.map((path) => text(base, path))).toEqual(["before", undefined, "moved", "same"]);
  expect(paths.map((path) => text(head, path))).toEqual(["after", "moved", undefined, "same"]);
  expect([base.isFolder("old"), head.isFolder("old")]).toEqual([true, false]);
});

test("names with spaces, accents, quotes, line breaks and a leading dash arrive as they are", async () => {
  const names = ["-données clés/a.tf", 'a"b.tf', "line\nbreak.tf", "star*.tf"];
  const all = (content: string) => Object.fromEntries(names.map((name) => [name, content]));
  const { base, changed } = await inJob(all("before"), all("after"));
  expect(changed).toEqual(names);
  expect(names.map((name) => text(base, name))).toEqual(names.map(() => "before"));
});

test("what the job wrote is on both sides, is no change, and is not public", async () => {
  const { base, head, changed } = await inJob({ "a.tfvars": "tracked", "b.tf": "" }, { "b.tf": "new" }, (git) =>
    writeFiles(git.checkout, { "a.tfvars": "filled in", "secret.auto.tfvars": "written" }),
  );
  expect(changed).toEqual(["b.tf"]);
  for (const side of [base, head]) {
    expect(side.filesOnDisk(".")).toEqual(["a.tfvars", "b.tf", "secret.auto.tfvars"]);
    expect(side.filesOnDisk(".").map((path) => side.isPublic(path))).toEqual([false, true, false]);
    expect(text(side, "a.tfvars")).toBe("filled in");
  }
});

test("a symlink is followed on each side as that side has it", async () => {
  const { base, head } = await inJob(
    { "one/a.tf": "one", "two/a.tf": "two", shared: { symlink: "one" } },
    { shared: { symlink: "two" } },
  );
  expect([text(base, "shared/a.tf"), text(head, "shared/a.tf")]).toEqual(["one", "two"]);
  expect(head.resolve("shared/a.tf")).toEqual({ path: "two/a.tf", links: ["shared"] });
});

test("a symlink that leaves the repository, or never ends, is not read", async () => {
  const outside = scratchFolder({ "a.tf": "private" });
  const links = { absolute: join(outside, "a.tf"), relative: "../x/a.tf", folder: outside, loop: "loop" };
  const files = Object.fromEntries(Object.entries(links).map(([name, symlink]) => [name, { symlink }]));
  const { head } = await inJob({}, files);
  for (const path of ["absolute", "relative", "folder/a.tf", "loop"]) {
    expect(() => head.bytes(path)).toThrow("leads out of the repository");
  }
  expect(head.filesOnDisk("folder")).toEqual([]);
});

test("a file past the limit is refused by name", async () => {
  const { head } = await inJob({}, { "huge.tf": " ".repeat(LIMITS.fileBytes + 1) });
  expect(() => head.bytes("huge.tf")).toThrow("huge.tf holds 9 MiB, and the limit is 8 MiB.");
});

test("the working tree counts edits, deletions and new files, and not ignored ones", async () => {
  const repository = await Repository.create({ engine: "none" });
  const base = await repository.commit({ ".gitignore": "*.log\n", "a.tf": "before", "b.tf": "" });
  repository.write({ "a.tf": "after", "b.tf": null, "c.tf": "", "d.log": "" });
  const { head, changed } = await compare(
    new Git(repository.dir, repository.env),
    { base, head: base, planned: base },
    true,
  );
  expect(changed).toEqual(["a.tf", "b.tf", "c.tf"]);
  expect(head.filesIn(".")).toEqual([".gitignore", "a.tf", "c.tf"]);
});
