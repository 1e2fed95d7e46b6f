// The workflow for a repository, with what its backends suggest about credentials.
import type { Layout } from "../targets/layout.ts";

const TOP = `name: plansight
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
permissions:
  contents: read
  pull-requests: write
  statuses: write
concurrency:
  group: plansight-\${{ github.ref }}
  cancel-in-progress: true
jobs:
  plansight:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
`;

const SIGN_IN = new Map([
  ["s3", "aws-actions/configure-aws-credentials"],
  ["gcs", "google-github-actions/auth"],
  ["azurerm", "azure/login"],
]);

export function workflowText(layout: Layout): string {
  const backends = new Set(layout.list.targets.map((target) => layout.state(target).get("backend")?.text ?? ""));
  const signIns = [...backends].flatMap((backend) => SIGN_IN.get(backend) ?? []);
  const lines = [
    ...signIns.map((action) => `# TODO: sign in here with ${action} and a read-only role. OIDC needs id-token: write.`),
    "- uses: OWNER/plansight@v1",
    ...(backends.has("cloud")
      ? [
          "  env:",
          "    # TODO: store a token that may plan as this secret.",
          "    TF_TOKEN_app_terraform_io: ${{ secrets.TF_API_TOKEN }}",
        ]
      : []),
  ];
  return TOP + lines.map((line) => `      ${line}\n`).join("");
}
