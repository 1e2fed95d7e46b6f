/** The values that `TF_CLI_ARGS` and its kin give to an option, as `-name=value` or `-name value`. */
export function optionValues(env: NodeJS.ProcessEnv, name: string): string[] {
  const words = Object.entries(env).flatMap(([key, text]) =>
    key.startsWith("TF_CLI_ARGS") ? shellWords(text ?? "") : [],
  );
  return words.flatMap((word, at) => {
    const option = word.replace(/^--?/, "-");
    if (option === `-${name}`) return words[at + 1] ?? [];
    return option.startsWith(`-${name}=`) ? option.slice(name.length + 2) : [];
  });
}

function shellWords(text: string): string[] {
  return (text.match(/(?:"(?:[^"\\]|\\.)*"?|'[^']*'?|\\.|[^\s"'\\])+/gs) ?? []).map((word) =>
    word.replace(
      /"((?:[^"\\]|\\.)*)"?|'([^']*)'?|\\(.)/gs,
      (_, double, single, escaped) => double?.replace(/\\(.)/gs, "$1") ?? single ?? escaped,
    ),
  );
}
