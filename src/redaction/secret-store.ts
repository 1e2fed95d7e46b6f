import { type Report, SENSITIVE } from "../report/report.ts";
import { remember } from "../support/collections.ts";
import type { Code } from "../terraform/code.ts";
import type { Step } from "../terraform/value.ts";
import { findCredentials } from "./credential-forms.ts";
import { findSensitiveOutputs, gatherSecrets, type RunContext, type Sources } from "./gather.ts";
import { blankOut, type Span } from "./mask.ts";
import { isWordLike } from "./names.ts";
import { PublicText } from "./public-text.ts";
import { Redactor, type Store } from "./redactor.ts";
import { findEncodedSecrets, findSecrets, type Scanner } from "./scan.ts";
import { numberDuplicates, scrubReport } from "./scrub-report.ts";
import { SecretTexts } from "./secret-texts.ts";

export interface SecretStoreOptions {
  /** The head side. */
  readonly code: Code;
  readonly env: NodeJS.ProcessEnv;
  /** The tokens that plansight itself was given. */
  readonly tokens: readonly string[];
  readonly values: boolean;
}

const NAME_CHARACTER = /[\p{L}\p{N}_-]/u;
const QUOTED = /"([^"\\\n]*(?:\\.[^"\\\n]*)*)"(: )?/g;
const QUOTED_KEY = /\["([^"\\\n]*(?:\\.[^"\\\n]*)*)"\]/g;
/** The fields of a change or an output that depend on what is hidden. */
const DESCRIBED_FIELDS = new Set(["attributes", "forcedBy", "before", "after", "digest", "hidden"]);

/** Knows every secret that a run has come across. */
export class SecretStore implements Store {
  readonly #texts = new SecretTexts();
  readonly #scanner: Scanner = { isSecret: (text) => this.#texts.has(text), find: (text) => this.#texts.find(text) };
  /** `TYPE.NAME` and `module.NAME`. They stand in the code, so blanking one would reveal the secret that it equals. */
  readonly #declared = new Set<string>();
  /** By a change's list of attributes, which its copies share, or by the output. */
  readonly #describers = new Map<object, (scanner: Scanner) => object>();
  readonly #context: RunContext;
  #redactors = 0;

  constructor(private readonly options: SecretStoreOptions) {
    const { code: head, env, tokens } = options;
    const outputs = new Map<Code, Set<Step>>();
    const sensitiveOutputs = (code: Code = head): Set<Step> =>
      remember(outputs, code, () => findSensitiveOutputs(code));
    this.#context = { env, tokens, publicText: new PublicText(head.snapshot), sensitiveOutputs };
    for (const token of tokens) this.#texts.add(token);
  }

  /** A redactor knows the secrets of its own target alone, so that it does not matter which others were planned first. */
  redactor(sources: Sources): Redactor {
    const secrets = gatherSecrets(sources, this.#context);
    this.#texts.addAll(secrets.collector.texts);
    this.#redactors++;
    for (const { address } of [...(sources.plan?.changes ?? []), ...(sources.plan?.drift ?? [])]) {
      this.#declared.add(address.resource.split(".").slice(-2).join("."));
      for (const { name } of address.modules) this.#declared.add(`module.${name}`);
    }
    return new Redactor(secrets, this.options.values, this);
  }

  /**
   * One of our own messages, an address, a path or a shown value, without any secret that is known so far. A secret
   * that is an ordinary word is hidden only within quotes: in a sentence or a name, the gap would give it away.
   */
  scrub(text: string): string {
    let quoted: Span[] | undefined;
    const known = this.#texts.find(text).filter((span) => {
      if (!isWordLike(text.slice(span.start, span.end))) return !this.#isDeclaredName(text, span);
      quoted ??= findQuotedValues(text);
      const isQuoted = quoted.some(({ start, end }) => start <= span.start && span.end <= end);
      return isQuoted && text.slice(span.start - 1, span.end + 1) !== SENSITIVE;
    });
    // No mask covers the key of an instance, so it is searched here as a value is.
    const inKeys = Array.from(text.includes('["') ? text.matchAll(QUOTED_KEY) : [], ({ 1: key = "", index }) =>
      findEncodedSecrets(this.#scanner, key).map(({ start, end }) => ({
        start: index + 2 + start,
        end: index + 2 + end,
      })),
    );
    return blankOut(text, known.concat(findCredentials(text), ...inKeys));
  }

  /** Scrubs the addresses of one target's changes as the report does, if it is given them in the same order. */
  createAddressScrubber(): (address: string) => string {
    return numberDuplicates((address) => this.scrub(address));
  }

  scrubDiagnostic(text: string, more: readonly Span[]): string {
    return blankOut(
      text,
      findSecrets(this.#scanner, text)
        .filter((span) => !this.#isDeclaredName(text, span))
        .concat(more),
    );
  }

  keepForLater(described: object, describe: (scanner: Scanner) => object): void {
    this.#describers.set("attributes" in described ? (described.attributes as object) : described, describe);
  }

  /** Changes the report in place, once every target has had its redactor. */
  scrubReport(report: Report): Report {
    if (this.#redactors > 1) this.#describeAgain(report);
    this.#describers.clear();
    scrubReport(report, (text) => this.scrub(text));
    return report;
  }

  /** Blanking another target's secret would not do: the digest of the change would still let anyone test a guess. */
  #describeAgain({ targets }: Report): void {
    const holdsSecret = (text: string = ""): boolean => this.scrub(text) !== text;
    for (const item of targets.flatMap(({ changes, outputs }) => [...changes, ...outputs])) {
      const rows: { path?: string; before?: string; after?: string }[] =
        "attributes" in item ? item.attributes : [item];
      if (!rows.some(({ path, before, after }) => [path, before, after].some(holdsSecret))) continue;
      const again = this.#describers.get("attributes" in item ? item.attributes : item)?.(this.#scanner) ?? {};
      for (const [field, value] of Object.entries(again))
        if (DESCRIBED_FIELDS.has(field)) Object.assign(item, { [field]: value });
    }
  }

  #isDeclaredName(text: string, { start, end }: Span): boolean {
    const reach = (from: number, direction: 1 | -1): number => {
      let at = from;
      while (Math.abs(at - from) < 200 && NAME_CHARACTER.test(text.charAt(direction > 0 ? at : at - 1)))
        at += direction;
      return at;
    };
    const [first, last] = [reach(start, -1), reach(end, 1)];
    const pairs = [text.slice(Math.max(reach(first - 1, -1), 0), last), text.slice(first, reach(last + 1, 1))];
    return pairs.some((pair) => this.#declared.has(pair));
  }
}

/** The name of an attribute within a shown value, as in `{"size": 1}`, is in quotes too and does not count. */
function findQuotedValues(text: string): Span[] {
  return Array.from(text.matchAll(QUOTED)).flatMap(({ 1: inner = "", 2: colon, index }) =>
    colon && /^[a-z\d_]+$/.test(inner) ? [] : { start: index + 1, end: index + 1 + inner.length },
  );
}
