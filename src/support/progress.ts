/** Where a run says what it is doing. The text holds no secret, but may hold a pull request's own words. */
export interface Progress {
  line(text: string): void;
  /** Lines that belong together, written in one piece so that parallel work never interleaves. */
  group(title: string, lines: readonly string[]): void;
}
