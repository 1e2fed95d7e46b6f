import { expect, test } from "vitest";
import { Workflow } from "../support/action.ts";
import { serve } from "../support/loopback.ts";
import { Repository } from "../support/repository.ts";

test("the built action asks the Actions cache for providers, and passes when that refuses", async () => {
  const asked: string[] = [];
  const url = await serve((request, response) => {
    asked.push(request.url);
    response.writeHead(403).end("{}");
  });
  const repository = await Repository.create();
  await repository.commit({ "backend.tf": repository.state.backend() });
  const workflow = await Workflow.open(repository, { "main.tf": 'resource "random_pet" "a" {}\n' });

  const env = { ACTIONS_RUNTIME_TOKEN: "runtime-token", ACTIONS_CACHE_URL: `${url}/` };
  const { code, report } = await workflow.run({ "fail-on": "never" }, { env });
  expect([code, report.targets[0].status]).toEqual([0, "changes"]);
  expect(asked).toContainEqual(expect.stringContaining("keys=plansight-providers-"));
});
