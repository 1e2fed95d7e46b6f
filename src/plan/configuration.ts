// The plan's own record of the configuration. Unlike our parse, it covers modules from outside the repository.
import { remember } from "../support/collections.ts";
import type { Address } from "../terraform/address.ts";
import { childAt, childEntries, type Value, valueAt } from "../terraform/value.ts";
import type { Plan } from "./plan.ts";

export class Configuration {
  readonly #root: Value | undefined;
  readonly #resources = new Map<Value | undefined, Map<Value | undefined, Value>>();

  constructor(plan: Plan) {
    this.#root = valueAt(plan.configuration, ["root_module"]);
  }

  /** The entry of a resource, or of the module itself where `resource` is empty. */
  entryOf({ modules, resource }: Omit<Address, "text">): Value | undefined {
    const path = modules.flatMap(({ name }) => ["module_calls", name, "module"]);
    const module = valueAt(this.#root, path);
    if (resource === "") return module;
    const index = (): Map<Value | undefined, Value> =>
      new Map(childEntries(childAt(module, "resources")).map(([, entry]) => [childAt(entry, "address"), entry]));
    return remember(this.#resources, module, index).get(resource);
  }
}
