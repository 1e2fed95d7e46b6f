// What a name says about the value under it.

/** A quick first test for every key and text: each match of `SECRET_WORD` holds one of these. */
export const SECRET_HINT = /pass|pwd|secret|token|key|credential|authorization|connection/i;

const SECRET_WORD =
  /(?:passw(?:or)?d|passphrase|secret|token|credential|(?:api|private|secret)key)s?\d*(?= |$)|(?:^| )(?:api|private|access|account|signing|encryption|master|shared|licen[cs]e|auth|client) keys?(?= |$)|connection string|(?:^| )(?:pass|authorization)$|(?<= )pwd$/;

/** A name that ends in one of these says something about a secret, as `secret_id` and `password_length` do. */
const DESCRIPTIONS = new Set(
  `age algorithm alias arn audience backend count created days description duration enabled endpoint engine expiration
  expires expiry file filename fingerprint format from header hours id identifier issuer kind labels length lifetime
  limit location manager method minutes mode mount name namespace path period permission policy prefix prevention
  project provider ref reference region required role rotation scope seconds selector size source status suffix tag
  time timeout ttl type unit uri url usage user username validity version window`.split(/\s+/),
);
const SETTINGS = new Set(["http tokens", "creation token"]);
const SWITCH = /^(?:|true|false|on|off|yes|no|none|null|enabled|disabled|required|optional|read|write)$/i;
const REFERENCE = /^(?:arn:[\w-]+:|projects\/[^/]+\/secrets\/|\/subscriptions\/|\{\{resolve:|@Microsoft\.KeyVault\()/;

export function isSecretName(name: string): boolean {
  if (!SECRET_HINT.test(name)) return false;
  const words = splitWords(name).join(" ");
  return SECRET_WORD.test(words) && !SETTINGS.has(words) && !isDescription(name);
}

export function isDescription(name: string): boolean {
  const last = splitWords(name).at(-1) ?? "";
  return DESCRIPTIONS.has(last) || DESCRIPTIONS.has(last.replace(/s$/, ""));
}

/** Most numbers near a secret word are settings: `max_tokens`, `token_bucket`, `password_history`. */
export function isSecretNumberName(name: string): boolean {
  return isSecretName(name) && /(?:passw(?:or)?d|pass|pwd|passphrase|secret|token|key)$/i.test(name);
}

/** Whether a text under a secret's name only switches something, or says where the secret is kept. */
export function isSwitchOrReference(text: string): boolean {
  return SWITCH.test(text) || REFERENCE.test(text);
}

export function isPlainWord(text: string): boolean {
  return /^(?:[A-Z]?[a-z]{1,13}|[A-Z]{1,13})$/.test(text);
}

/** True for `us-east-1`, `db.t3.micro` and `DB_PASSWORD`, and false for a generated password. */
export function looksLikeName(text: string): boolean {
  return /^[\w ./:-]+$/.test(text) && text.split(/[_ ./:-]+/).every(isPronounceable);
}

function isPronounceable(segment: string): boolean {
  const runs = segment.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
  if (runs.some((run) => run.length > (/\d/.test(run) ? 3 : 16))) return false;
  return segment.length >= 3 * runs.length || /^(?:[a-z\d]{1,4}|[A-Z\d]{1,4})$/.test(segment);
}

function splitWords(name: string): string[] {
  const spaced = name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, " ");
  return spaced.toLowerCase().match(/[a-z\d]+/g) ?? [];
}
