import { Workflow } from "../support/action.ts";
import { Repository } from "../support/repository.ts";

export const LABEL = "plansight:accept";

/** The JSON of a plan with these `terraform_data` changes: `{ name: [before, after] }`, where null is absent. */
export function planOf(inputs: Record<string, [unknown, unknown]>): string {
  const resource_changes = Object.entries(inputs).map(([name, [before, after]]) => ({
    address: `terraform_data.${name}`,
    mode: "managed",
    type: "terraform_data",
    name,
    provider_name: "terraform.io/builtin/terraform",
    change: {
      actions: [before === null ? "create" : after === null ? "delete" : "update"],
      before: before === null ? null : { input: before },
      after: after === null ? null : { input: after },
      after_unknown: {},
    },
  }));
  return JSON.stringify({ format_version: "1.2", planned_values: {}, configuration: {}, resource_changes });
}

/** A pull request whose plans are made elsewhere, for tests of what follows the plan. Deleting anything blocks. */
export async function withPlanFiles(config = "") {
  const repository = await Repository.create({ engine: "none" });
  await repository.commit({ ".github/plansight.yml": `stateful: [terraform_data]\n${config}` });
  const workflow = await Workflow.open(repository, { "units.hcl": "size = 1\n" });
  /** `plans` are by target. */
  const run = (plans: Record<string, Parameters<typeof planOf>[0]>, inputs = {}, options = {}) => {
    const files = Object.fromEntries(Object.entries(plans).map(([name, plan]) => [`${name}/plan.json`, planOf(plan)]));
    return workflow.run({ "plan-file": "*/plan.json", ...inputs }, { files, ...options });
  };
  return { workflow, github: workflow.github, run };
}

/** An applied root in `app`, and a pull request that changes its size from 1 to 2. */
export async function withEngine() {
  const repository = await Repository.create({ providers: [] });
  await repository.commit({
    "app/backend.tf": repository.state.backend("app"),
    "app/main.tf": 'variable "size" {}\n\nresource "terraform_data" "web" {\n  input = var.size\n}\n',
    "app/terraform.tfvars": "size = 1\n",
  });
  await repository.apply({ dir: "app" });
  const workflow = await Workflow.open(repository, { "app/terraform.tfvars": "size = 2\n" });
  return { repository, workflow, github: workflow.github };
}

export function messages({ commands }, name: string): string[] {
  return commands.filter((command) => command.name === name).map(({ message }) => message);
}
