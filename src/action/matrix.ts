import { groupBy } from "../support/collections.ts";
import { UserError } from "../support/errors.ts";

const MOST_JOBS = 256;

type Matrix = { readonly include: { readonly target: string; readonly environment: string }[] };

/** One job for each target while GitHub allows it. Past that, a job takes several targets of one environment. */
export function buildMatrix(targets: readonly { readonly name: string; readonly environment?: string }[]): Matrix {
  const groups = [...groupBy(targets, ({ environment = "" }) => environment)].map(([environment, members]) => ({
    environment,
    names: members.map(({ name }) => name),
    jobs: 1,
  }));
  if (groups.length > MOST_JOBS) {
    throw new UserError(
      `The affected targets have ${groups.length} environments, and a matrix holds ${MOST_JOBS} jobs. ` +
        "Split the repository over several workflows with working-directory and comment-id.",
    );
  }
  for (let spare = Math.min(targets.length, MOST_JOBS) - groups.length; spare > 0; spare--) {
    groups.reduce((a, b) => (b.names.length / b.jobs > a.names.length / a.jobs ? b : a)).jobs++;
  }
  // Neighbours stay together, since the targets of one root share its `init`.
  const include = groups.flatMap(({ environment, names, jobs }) =>
    Array.from({ length: jobs }, (_, job) => {
      const edge = (index: number): number => Math.floor((index * names.length) / jobs);
      return { target: names.slice(edge(job), edge(job + 1)).join("\n"), environment };
    }),
  );
  return { include };
}
