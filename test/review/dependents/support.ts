// Small estates of roots that read each other.
import type { Files } from "../../support/files.ts";
import { Repository } from "../../support/repository.ts";

export const block = (header: string, ...lines: string[]) =>
  `${header} {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
export const data = (name: string, ...lines: string[]) => block(`resource "terraform_data" "${name}"`, ...lines);
export const output = (name: string, value: string, ...lines: string[]) =>
  block(`output "${name}"`, `value = ${value}`, ...lines);
/** STATE_URL stands for the state server. */
export const reader = (name: string) =>
  block(`data "terraform_remote_state" "${name}"`, 'backend = "http"', `config = { address = "STATE_URL/${name}" }`);
export const from = (root: string, name: string) => `data.terraform_remote_state.${root}.outputs.${name}`;

export function withStateUrl({ state }: Repository, files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, text?.replaceAll("STATE_URL", state.url) ?? null]),
  );
}

/** Commits the files, with a backend for each root, and applies the roots in this order. */
export async function applied(roots: string[], files: Files): Promise<Repository> {
  const repository = await Repository.create({ providers: [] });
  const backends = Object.fromEntries(roots.map((dir) => [`${dir}/backend.tf`, repository.state.backend(dir)]));
  await repository.commit({ ...backends, ...withStateUrl(repository, files) });
  for (const dir of roots) await repository.apply({ dir });
  return repository;
}
