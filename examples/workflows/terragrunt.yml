# Terragrunt plans in a step of your own, and plansight reviews. Most teams need less: see docs/terragrunt.md.
name: plansight

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:

permissions:
  contents: read
  pull-requests: write
  statuses: write

concurrency:
  group: plansight-${{ github.ref }}
  cancel-in-progress: ${{ github.event.action == 'synchronize' }}

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      # Installs the versions of terragrunt and the engine that mise.toml or .tool-versions names.
      - uses: jdx/mise-action@v3
      - name: Plan every unit
        working-directory: live
        run: terragrunt run --all --non-interactive --json-out-dir . -- plan -lock=false
      - uses: OWNER/plansight@v1
        with:
          plan-file: live/**/tfplan.json
