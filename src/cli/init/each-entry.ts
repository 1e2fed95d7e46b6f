import picomatch from "picomatch";
import { stemFor } from "../../targets/entry.ts";
import type { Guess } from "./guess.ts";

/** One entry with `each`, where the environments differ only by their names and the glob matches no other file. */
export function asOneEntry(guesses: readonly Guess[], files: readonly string[]): Guess[] | undefined {
  const forms = guesses.map(generalForm);
  const [first] = forms;
  if (!first || forms.length < 2 || new Set(forms.map((form) => JSON.stringify(form))).size > 1) return undefined;
  const pattern = String(first.settings.each);
  const matches = picomatch(pattern, { dot: true });
  const stems = files.filter((file) => matches(file)).map((file) => stemFor(pattern, file));
  return stems.sort().join() ===
    guesses
      .map(({ suffix }) => suffix)
      .sort()
      .join()
    ? [first]
    : undefined;
}

function generalForm({ settings: { "var-files": varFiles = [], ...rest }, suffix = "", doubt }: Guess): Guess {
  const marked = (text: string, mark: string = "{stem}"): string => {
    const at = text.lastIndexOf(suffix);
    return at < 0 ? text : text.slice(0, at) + mark + text.slice(at + suffix.length);
  };
  const shared = [varFiles].flat().slice(0, -1);
  const general = Object.entries({ ...(shared.length > 0 && { "var-files": shared }), ...rest }).map(([key, value]) => [
    key,
    typeof value === "string" ? marked(value) : value.map((item) => marked(item)),
  ]);
  return { settings: { each: marked(varFiles.at(-1) ?? "", "*"), ...Object.fromEntries(general) }, doubt };
}
