import type { EngineDiagnostic } from "../engine/planner.ts";
import { valueWithin } from "../plan/embedded.ts";
import type { Transition } from "../plan/plan.ts";
import { SENSITIVE } from "../report/report.ts";
import { remember } from "../support/collections.ts";
import { type Path, UNKNOWN, type Value } from "../terraform/value.ts";
import { maskCopies } from "./copies.ts";
import { cutBeforeValues, findQuotedValues } from "./diagnostics.ts";
import { outputName, type Secrets } from "./gather.ts";
import { blankOut, maskAt, mergeMasks, type SensitiveMask, type SensitiveMasks, type Side, type Span } from "./mask.ts";
import { maskOldValue } from "./old-values.ts";
import { findSecrets, type Scanner, scan } from "./scan.ts";
import { showValue } from "./show.ts";

/** What a redactor needs of the run that it belongs to. */
export interface Store {
  /** Hides every secret that the run knows of in a diagnostic, and the spans in `more`. */
  scrubDiagnostic(text: string, more: readonly Span[]): string;
  /** Keeps the way to describe a change again, in case a later target shows that it holds a secret. */
  keepForLater(described: object, describe: (scanner: Scanner) => object): void;
}

const NOTHING_HIDDEN: SensitiveMasks = { before: undefined, after: undefined };
const DETAIL_LEFT_OUT = "The engine's details may hold values, and are left out because `values` is false.";

/** The only way from one target's values to text that people may see. */
export class Redactor {
  readonly #masks = new WeakMap<Transition, SensitiveMasks>();

  constructor(
    private readonly secrets: Secrets,
    readonly showsValues: boolean,
    private readonly store: Store,
    private readonly scanner: Scanner = secrets.collector,
  ) {}

  /** What is secret in a change, whether or not values are shown. */
  findMasks(transition: Transition): SensitiveMasks {
    return remember(this.#masks, transition, () => this.#buildMasks(transition));
  }

  /** Whether the value at `path`, or anything within it, must not be shown. */
  hides(transition: Transition, side: Side, path: Path): boolean {
    return !this.showsValues || maskAt(this.findMasks(transition)[side], path) !== undefined;
  }

  show(transition: Transition, side: Side, path: Path): string {
    return this.#show(valueWithin(transition[side], path) ?? null, maskAt(this.findMasks(transition)[side], path));
  }

  showVariable(name: string, value: Value): string {
    return this.#show(value, scan(this.scanner, value, this.secrets.variables.has(name), name));
  }

  /** A text with the secrets within it taken out. */
  showText(text: string): string {
    return blankOut(text, findSecrets(this.scanner, text));
  }

  /** The summary, and the detail on the lines after it. One `ofOtherPlan` may quote values that ours never read. */
  diagnostic({ summary, detail }: Pick<EngineDiagnostic, "summary" | "detail">, ofOtherPlan = false): string {
    const secrets = ofOtherPlan ? { ...this.secrets, isStateUnseen: true } : this.secrets;
    const text = this.showsValues ? [summary, detail].filter(Boolean).join("\n") : cutBeforeValues(summary);
    const safe = this.store.scrubDiagnostic(text, findQuotedValues(text, secrets, this.showsValues));
    return this.showsValues || (text === summary && !detail) ? safe : `${safe}\n${DETAIL_LEFT_OUT}`;
  }

  /** Runs `describe` now, and again if its result turns out to show a secret of another target. */
  describe<Described extends object>(describe: (redactor: Redactor) => Described): Described {
    const described = describe(this);
    const { secrets, showsValues, store, scanner: own } = this;
    store.keepForLater(described, (all) => {
      const scanner: Scanner = {
        isSecret: (text, key) => own.isSecret(text, key) || all.isSecret(text, key),
        find: (text) => own.find(text).concat(all.find(text)),
      };
      return describe(new Redactor(secrets, showsValues, store, scanner));
    });
    return described;
  }

  #show(value: Value, mask: SensitiveMask): string {
    return this.showsValues || value === UNKNOWN ? showValue(value, mask) : SENSITIVE;
  }

  #buildMasks(transition: Transition): SensitiveMasks {
    const name = outputName(transition);
    const type = "type" in transition ? String(transition.type) : "";
    const own = (side: Side, marks: Value): SensitiveMask => scan(this.scanner, transition[side], marks, name);
    const after = maskCopies(type, transition.after, own("after", transition.afterSensitive));
    const old = maskOldValue(this.scanner, transition.before, transition.after, after);
    const before = maskCopies(type, transition.before, mergeMasks(own("before", transition.beforeSensitive), old));
    return before || after ? { before, after } : NOTHING_HIDDEN;
  }
}
