import { type Report, SENSITIVE, UNKNOWN_TEXT } from "../report/report.ts";
import { remember } from "../support/collections.ts";
import type { Code } from "../terraform/code.ts";
import type { Step } from "../terraform/value.ts";
import { findSensitiveOutputs, gatherSecrets, type RunContext, type Sources } from "./gather.ts";
import type { Span } from "./matcher.ts";
import { findUrlPasswords } from "./patterns.ts";
import { PublicText } from "./public-text.ts";
import { Redactor } from "./redactor.ts";
import { blankOut, SecretTexts } from "./secret-texts.ts";

export interface SecretStoreOptions {
  /** The head side. */
  readonly code: Code;
  readonly env: NodeJS.ProcessEnv;
  /** The tokens that plansight itself was given. */
  readonly tokens: readonly string[];
  readonly values: boolean;
}

const NAME_CHARACTER = /[\p{L}\p{N}_-]/u;

/** Knows every secret that a run has come across. */
export class SecretStore {
  readonly #texts = new SecretTexts();
  /** `TYPE.NAME` and `module.NAME`. They stand in the code, so blanking one would reveal the secret that it equals. */
  readonly #declared = new Set<string>();
  readonly #context: RunContext;

  constructor(private readonly options: SecretStoreOptions) {
    const { code: head, env, tokens } = options;
    const outputs = new Map<Code, Set<Step>>();
    const sensitiveOutputs = (code: Code = head): Set<Step> =>
      remember(outputs, code, () => findSensitiveOutputs(code));
    this.#context = { env, tokens, publicText: new PublicText(head.snapshot), sensitiveOutputs };
    for (const token of tokens) this.#texts.add(token);
  }

  /** A redactor knows the secrets of its own target alone, so that a digest never depends on which others were planned. */
  redactor(sources: Sources): Redactor {
    const secrets = gatherSecrets(sources, this.#context);
    this.#texts.addAll(secrets.texts);
    for (const { address } of [...(sources.plan?.changes ?? []), ...(sources.plan?.drift ?? [])]) {
      this.#declared.add(address.resource.split(".").slice(-2).join("."));
      for (const { name } of address.modules) this.#declared.add(`module.${name}`);
    }
    return new Redactor(secrets, this.options.values, (text, more) => this.scrub(text, more));
  }

  /** A message without any secret that is known so far, and without the hunks in `more`. */
  scrub(text: string, more: readonly Span[] = []): string {
    const known = this.#texts.find(text).filter((span) => !this.#isDeclaredName(text, span));
    return blankOut(text, known.concat(findUrlPasswords(text), more));
  }

  /** Changes the report in place, once every target has had its redactor. */
  scrubReport(report: Report): Report {
    scrubReport(report, (text) => this.scrub(text));
    return report;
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

type Scrub = (text: string) => string;

/** Fields that never hold a value. All others are scrubbed, so a field that is added later is safe by default. */
const UNSCRUBBED_FIELDS = new Set(
  `action affectedBy base bump causes change conclusion covers deposed digest dir engineActions file head key level origin
  planned readBy reason rule runUrl side source status target url`.split(/\s+/),
);
const ADDRESSES = new Set(["address", "previousAddress", "follows", "deferred"]);
const PATHS = new Set(["path", "forcedBy", "hidden", "attributes"]);

/** Works in place. A secret that one target reveals may stand unmarked in another, or in any message. */
function scrubReport(report: Report, scrub: Scrub): void {
  const addressScrubs = new Map<string | undefined, Scrub>();
  const scrubFields = (record: object, target: string | undefined): void => {
    const scrubAddress = remember(addressScrubs, target, () => numberDuplicates(scrub));
    const visit = (value: unknown, field: string): unknown => {
      if (typeof value === "string") {
        if (ADDRESSES.has(field)) return scrubAddress(value);
        if (PATHS.has(field)) return scrubPath(value, scrub);
        return value === SENSITIVE || value === UNKNOWN_TEXT ? value : scrub(value);
      }
      if (typeof value !== "object" || value === null) return value;
      const fields = value as Record<string, unknown>;
      for (const key of Object.keys(fields)) {
        const isDeclared = key === "name" && (value === record || field === "outputs");
        if (!UNSCRUBBED_FIELDS.has(key) && !isDeclared)
          fields[key] = visit(fields[key], Array.isArray(value) ? field : key);
      }
      return value;
    };
    visit(record, "");
  };
  for (const target of report.targets) scrubFields(target, target.name);
  for (const finding of report.findings) scrubFields(finding, finding.target);
}

/** Numbers the addresses that scrubbing would make equal, so that each instance keeps one of its own. */
function numberDuplicates(scrub: Scrub): Scrub {
  const given = new Map<string, string>();
  const uses = new Map<string, number>();
  return (address) => {
    const safe = scrub(address);
    if (safe === address) return safe;
    return remember(given, address, () => {
      const use = (uses.get(safe) ?? 0) + 1;
      uses.set(safe, use);
      return use === 1 ? safe : safe.replace(SENSITIVE, `${SENSITIVE} ${use}`);
    });
  };
}

/** Leaves the first step alone, since it is an attribute name from the provider's schema. */
function scrubPath(path: string, scrub: Scrub): string {
  const rest = path.search(/[.[]/);
  const safe = rest < 0 ? "" : scrub(path.slice(rest));
  return rest < 0 || safe === path.slice(rest) ? path : path.slice(0, rest) + safe;
}
