// Finds the policies of a change, also those that the plan knows only after the apply.
import type { Expression } from "../../hcl/syntax.ts";
import { stringOf, traversalOf } from "../../hcl/walk.ts";
import { formatAddress } from "../../plan/address.ts";
import { Configuration } from "../../plan/configuration.ts";
import type { Address, PlannedChange } from "../../plan/plan.ts";
import { childAt, isMap, UNKNOWN, type Value, valueAt } from "../../plan/value.ts";
import { groupBy } from "../../support/collections.ts";
import { type Context, moduleAt } from "../context.ts";
import { itemsAt, textsAt } from "../values.ts";
import { type Statement, statementsOf, statementsOfDocument } from "./statements.ts";

const DOCUMENT = "data.aws_iam_policy_document.";

/** The policy texts of an attribute. A role's `inline_policy` is a set of blocks. */
export function policiesAt(object: Value | undefined, attribute: string): Value[] {
  return itemsAt(object, attribute).map((item) => (isMap(item) ? (childAt(item, "policy") ?? null) : item));
}

export interface PlannedPolicy {
  readonly statements: readonly Statement[];
  /** Whether a part is set in the code and could not be read. */
  readonly unread: boolean;
  /** The late read that the statements come from, whose values decide what may be shown. */
  readonly source?: PlannedChange;
}

export class Policies {
  readonly #context: Context;
  readonly #configuration: Configuration;
  readonly #documents: ReadonlyMap<string, PlannedChange[]>;
  readonly #instances: ReadonlyMap<string, PlannedChange>;

  constructor(context: Context) {
    const reads = context.plan.changes.filter(({ address }) => address.resource.startsWith(DOCUMENT));
    this.#context = context;
    this.#configuration = new Configuration(context.plan);
    this.#documents = groupBy(reads, ({ address }) => formatAddress({ ...address, key: undefined }));
    this.#instances = new Map(reads.map((read) => [read.address.text, read]));
  }

  planned(change: PlannedChange, attribute: string): PlannedPolicy {
    const policies = policiesAt(change.after, attribute);
    const statements = policies.flatMap(statementsOf);
    if (!policies.includes(UNKNOWN)) return { statements, unread: false };
    const expression = valueAt(this.#configuration.entryOf(change.address), ["expressions", attribute]);
    const source = this.#documentBehind(change.address, textsAt(expression, "references"));
    if (source) return { statements: statementsOfDocument(source.after), unread: false, source };
    const encoded = statementsOf(this.#encodedInCode(change.address, attribute));
    if (encoded.length > 0) return { statements: encoded, unread: false };
    // Without an expression, the provider merely fills the attribute in.
    return { statements, unread: expression !== undefined };
  }

  #documentBehind({ modules, key }: Address, references: readonly string[]): PlannedChange | undefined {
    const [resource, ...others] = new Set(
      references.filter((name) => name.startsWith(DOCUMENT)).map((name) => name.split(/[.[]/, 3).join(".")),
    );
    if (resource === undefined || others.length > 0) return undefined;
    const reads = this.#documents.get(formatAddress({ modules, resource })) ?? [];
    const keyed = this.#instances.get(formatAddress({ modules, resource, key }));
    return (
      keyed ??
      (reads.length === 1 && key === undefined ? reads[0] : this.#instances.get(formatAddress({ modules, resource })))
    );
  }

  /** One unknown ARN makes all of a `jsonencode` unknown, though its actions stand in the code. */
  #encodedInCode(address: Address, attribute: string): Value | undefined {
    const module = moduleAt(this.#context.subject?.head, address.modules);
    let expression = module?.resources.get(address.resource)?.attributes.get(attribute)?.value;
    const [scope, name = "", ...rest] = (expression && traversalOf(expression)) ?? [];
    if (scope === "local" && rest.length === 0) expression = module?.locals.get(name)?.value;
    const [policy] = expression?.kind === "call" && expression.name === "jsonencode" ? expression.args : [];
    return policy && this.#knownPartsOf(address, policy);
  }

  #knownPartsOf(address: Address, expression: Expression): Value {
    if (expression.kind === "tuple") return expression.items.map((item) => this.#knownPartsOf(address, item));
    if (expression.kind === "object") {
      return Object.fromEntries(
        expression.entries.map(({ key, value }) => [stringOf(key), this.#knownPartsOf(address, value)]),
      );
    }
    return stringOf(expression) ?? this.#context.tracer?.evaluate("head", address, expression) ?? UNKNOWN;
  }
}
