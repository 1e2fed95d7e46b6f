export const HELP = `Reviews Terraform and OpenTofu changes before you push them.

Usage:
  plansight [options]             Review the working tree, uncommitted edits included.
  plansight targets [FILE...]     List the targets, or those that each FILE affects and why.
  plansight init                  Write the workflow and, where one is needed, the config.

Options:
  --base REF                  Compare with where HEAD left REF. Default: the default branch.
  --format FORMAT             text (default), markdown or json.
  --fail-on LEVEL             error (default), warning or never.
  --working-directory DIR     Look for roots only here.
  --config-file FILE          Default: .github/plansight.yml.
  --engine ENGINE             auto (default), terraform or tofu.
  --engine-version VERSION    Exact, or a constraint.
  --engine-download-url URL   A mirror of the official releases.
  --var-file FILE             For targets that the config does not name. Relative to the root. Repeatable.
  --backend-config SETTING    Likewise: a file, or KEY=VALUE. Repeatable.
  --workspace NAME            Likewise. It is never created.
  --plan-file [NAME=]PATH     Use saved plans or their JSON, and plan nothing. Takes globs. Repeatable.
  --no-plan                   Run only the checks that need no engine and no credentials.
  --no-values                 Show addresses and attribute names, and no value.
  --parallel COUNT            Targets planned at once. Default: by cores and memory.
  --timeout MINUTES           For each target. Default: 60.
  -h, --help                  Show this help.

Exit codes: 0 the review passes, 1 it blocks, 2 it could not run.
`;
