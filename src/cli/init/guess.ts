/** One entry of the config without its `dir`, and what is uncertain about it. */
export interface Guess {
  readonly settings: Readonly<Record<string, string | readonly string[]>>;
  /** Appended to the folder to make the target's name. */
  readonly suffix?: string;
  readonly doubt?: string;
}
