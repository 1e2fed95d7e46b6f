import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { planText } from "../plan/plans.ts";
import { reportOf } from "../support/cli.ts";
import { scratchFolder } from "../support/files.ts";
import { Repository } from "../support/repository.ts";
import { tool } from "../support/toolchain.ts";

test.each([
  ["is cut off", planText().slice(0, 60), "is cut off"],
  ["has a newer format", planText([], { format_version: "2.0" }), "Upgrade plansight"],
  ["lacks the changes that were planned", planText(), "The engine planned 1 change, and its JSON holds 0."],
])("an engine whose JSON %s fails the target", async (_, json, message) => {
  const repository = await Repository.create({ providers: [] });
  await repository.commit({ "backend.tf": repository.state.backend() });
  repository.write({ "main.tf": 'resource "terraform_data" "a" {}\n' });
  const script = `#!/bin/sh\n[ "$1" = show ] && exec echo '${json}'\nexec '${await tool(repository.engine)}' "$@"\n`;
  const bin = scratchFolder({ [repository.engine]: script });
  chmodSync(join(bin, repository.engine), 0o755);

  const report = await reportOf(repository, ["--fail-on=never"], {
    env: { PATH: bin + delimiter + repository.env.PATH },
  });
  expect(report).toMatchObject({
    conclusion: "fail",
    targets: [{ status: "failed" }],
    findings: [{ rule: "plan-failed", message: expect.stringContaining(message) }],
  });
});
