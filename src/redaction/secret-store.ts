import type { Report } from "../report/report.ts";
import { remember } from "../support/collections.ts";
import type { Code } from "../terraform/code.ts";
import type { Step } from "../terraform/value.ts";
import { gatherSecrets, type Sources, type Surroundings } from "./gather.ts";
import type { Span } from "./matcher.ts";
import { findUrlPasswords } from "./patterns.ts";
import { PublicText } from "./public-text.ts";
import { Redactor } from "./redactor.ts";
import { sensitiveOutputsIn } from "./remote-state.ts";
import { scrubReport } from "./scrub-report.ts";
import { blankOut, SecretTexts } from "./secret-texts.ts";

export interface KeeperOptions {
  /** The head side. */
  readonly code: Code;
  readonly env: NodeJS.ProcessEnv;
  /** Our own. */
  readonly tokens: readonly string[];
  readonly values: boolean;
}

const NAME_CHARACTER = /[\p{L}\p{N}_-]/u;

/** Knows every secret that a run has come across. */
export class SecretStore {
  readonly #texts = new SecretTexts();
  /** `TYPE.NAME` and `module.NAME`. They are code, and blanking one would only tell what the secret is. */
  readonly #declared = new Set<string>();
  readonly #surroundings: Surroundings;

  constructor(private readonly options: KeeperOptions) {
    const { code: head, env, tokens } = options;
    const outputs = new Map<Code, Set<Step>>();
    const sensitiveOutputs = (code: Code = head): Set<Step> => remember(outputs, code, () => sensitiveOutputsIn(code));
    this.#surroundings = { env, tokens, publicText: new PublicText(head.snapshot), sensitiveOutputs };
    for (const token of tokens) this.#texts.add(token);
  }

  /** A redactor knows the secrets of its own target alone, so that a digest never depends on which others were planned. */
  redactor(sources: Sources): Redactor {
    const secrets = gatherSecrets(sources, this.#surroundings);
    this.#texts.addAll(secrets.texts);
    for (const { address } of [...(sources.plan?.changes ?? []), ...(sources.plan?.drift ?? [])]) {
      this.#declared.add(address.resource.split(".").slice(-2).join("."));
      for (const { name } of address.modules) this.#declared.add(`module.${name}`);
    }
    return new Redactor(secrets, this.options.values, (text, more) => this.scrub(text, more));
  }

  /** A message without any secret that is known so far, and without the stretches in `more`. */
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
