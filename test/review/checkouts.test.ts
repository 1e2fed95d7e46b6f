import { expect, test } from "vitest";
import { reportOf } from "../support/cli.ts";
import { Repository } from "../support/repository.ts";

const resource = (name: string, input: string) => `resource "terraform_data" "${name}" {\n  input = ${input}\n}\n`;

test("a change is traced into a submodule, and a sparse checkout without the caller fails by name", async () => {
  const library = await Repository.create({ engine: "none" });
  await library.commit({ "modules/web/main.tf": resource("web", "1") });
  const repository = await Repository.create({ providers: [] });
  await repository.git("-c", "protocol.file.allow=always", "submodule", "add", library.dir, "vendor");
  const call = 'module "web" {\n  source = "../vendor/modules/web"\n}\n';
  await repository.commit({ "app/main.tf": repository.state.backend() + call });
  await repository.apply({ dir: "app" });
  await repository.commit({ "app/theirs.tf": resource("theirs", "1") });
  await library.commit({ "modules/web/main.tf": resource("web", "2") });
  await repository.git("-C", "vendor", "pull");

  const report = await reportOf(repository);
  expect(report.submodules).toEqual(["vendor"]);
  expect(report.targets[0].changes.map(({ origin, causes }) => [origin, causes]).sort()).toEqual([
    ["not-pr", []],
    ["pr", [{ file: "vendor/modules/web/main.tf", line: 2, side: "head", decides: true }]],
  ]);

  await repository.git("clean", "-fdx", "app");
  await repository.git("sparse-checkout", "set", "--no-cone", "/vendor", "/.gitmodules");
  const { conclusion, findings } = await reportOf(repository);
  expect(conclusion).toBe("fail");
  expect(findings).toMatchObject([{ rule: "plan-failed", message: expect.stringContaining("Check out app too.") }]);
});

test("values of an encrypted var file stay hidden, also one that the change takes out of it", async () => {
  const repository = await Repository.create({ providers: [] });
  await repository.git("config", "filter.seal.clean", "base64");
  await repository.git("config", "filter.seal.smudge", "base64 --decode");
  const declared = (name: string) => `variable "${name}" {\n  default = "none"\n}\n${resource(name, `var.${name}`)}`;
  await repository.commit({
    ".gitattributes": "*.tfvars filter=seal\n",
    "main.tf": repository.state.backend() + declared("pager") + declared("hook"),
    "terraform.tfvars": 'pager = "first-made-up-value"\nhook = "second-made-up-value"\n',
  });
  await repository.apply();
  repository.write({ "terraform.tfvars": 'pager = "third-made-up-value"\n' });

  const report = await reportOf(repository);
  expect(report.targets[0].changes.map(({ origin }) => origin)).toEqual(["unknown", "pr"]);
  expect(report.findings).toEqual([]);
  expect(report.targets[0].notes).toEqual([expect.stringContaining("could not be planned")]);
  expect(JSON.stringify(report)).not.toContain("made-up");
});
