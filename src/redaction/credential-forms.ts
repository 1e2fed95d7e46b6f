// Credentials that their issuer's form gives away, under any name.
import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import { capturedSpan, type Span } from "./mask.ts";

/** These report account ids, read files, or hide a whole URL where we hide only its password. */
const UNFIT_RULES = /-(?:aws|gcp|basicauth|database-connection-string|privatekey|filter-comments)$/;

/** The forms that secretlint lacks. Of an address, only the captured part is secret. */
const OWN_FORMS = new RegExp(
  [
    /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/, // AWS access key
    /\bAIza[\w-]{35}|\bGOCSPX-[\w-]{28}|\bya29\.[\w.-]{30,8192}/, // Google API key, client secret and access token
    /(?<![\w~.-])[\w~.-]{3}\dQ~[\w~.-]{31,34}/, // Entra client secret
    /[?&]sig=([\w%+/=]{40,8192})/, // Azure shared access signature
    /\b[a-zA-Z\d]{14}\.atlasv1\.[\w=-]{60,8192}/, // HCP Terraform
    /\bhvs\.[\w-]{24,8192}/, // Vault root token
    /\b[sr]k_(?:live|test)_[a-zA-Z\d]{20,8192}|\bwhsec_[a-zA-Z\d]{24,8192}/, // Stripe
    /\bdo[opr]_v1_[\da-f]{64}/, // DigitalOcean
    /\bAGE-SECRET-KEY-1[A-Z\d]{58}/,
    /(?<![\w-])eyJ[\w-]{10,8192}\.eyJ[\w-]{10,8192}\.[\w-]{16,8192}/, // JSON Web Token
    /\bBearer ([\w.~+/=-]{20,8192})/,
    /\bhttps?:\/\/(\w{32,8192})@/, // A token as the user, as in a Sentry DSN
    /hooks\.slack\.com\/(?:workflows|triggers)\/([\w/]{24,8192})/,
    /discord(?:app)?\.com\/api\/webhooks\/\d+\/([\w-]{20,8192})/,
    /\.office\.com\/webhook(?:b2)?\/([\w@/-]{60,8192})/, // Teams
    /events\.(?:eu\.)?pagerduty\.com\/integration\/(\w{32})/,
    /api\.telegram\.org\/bot(\d+:[\w-]{30,8192})/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "dg",
);

/** Up to the last `@` of the authority, since people leave one in a password unescaped. Go's MySQL driver has no scheme. */
const LOGIN = /:\/\/[^\s/:"']*:([^\s/"]+)@|(?<![\w.-])[\w.-]+:([^\s/"]{1,256})@tcp\(/dg;

/** Each form has a long word that is more than a UUID. Most texts have none, and are spared all the rules. */
const LONG_WORD = /[A-Za-z\d]{20}|(?<![\w-])(?![\da-f-]{36}(?![\w-]))[\w~-]{26}/;

type Rule = (typeof rules)[number];

let reported: Span[] = [];
// secretlint's own runner is asynchronous, and its rules need no more of it than this.
const context = {
  createTranslator: () => () => ({}),
  report: ({ range: [start, end] }: { range: [number, number] }) => reported.push({ start, end }),
} as unknown as Parameters<Rule["create"]>[0];
const handlers = rules.filter(({ meta }) => !UNFIT_RULES.test(meta.id)).map((rule) => rule.create(context, {}));

/** With the passwords in URLs. */
export function findCredentials(text: string): Span[] {
  const passwords = text.includes("@") ? Array.from(text.matchAll(LOGIN), capturedSpan) : [];
  if (!LONG_WORD.test(text)) return passwords;
  reported = passwords.concat(Array.from(text.matchAll(OWN_FORMS), capturedSpan));
  const source = { content: text } as Parameters<NonNullable<ReturnType<Rule["create"]>["file"]>>[0];
  for (const handler of handlers) handler.file?.(source);
  return reported;
}
