# Applies what a merged pull request's review showed, and nothing else. See docs/verify.md.
name: apply

on:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  discover:
    runs-on: ubuntu-latest
    outputs:
      matrix: ${{ steps.discover.outputs.matrix }}
    steps:
      - uses: actions/checkout@v5
      - id: discover
        uses: OWNER/plansight@v1
        with:
          mode: discover

  apply:
    needs: discover
    # GitHub rejects an empty matrix.
    if: fromJSON(needs.discover.outputs.matrix).include[0] != null
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.discover.outputs.matrix) }}
    runs-on: ubuntu-latest
    environment: production
    concurrency: apply-${{ matrix.target }}
    permissions:
      contents: read
      id-token: write
      pull-requests: write
    defaults:
      run:
        # A root that the config file does not name is a target named by its folder.
        working-directory: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - uses: hashicorp/setup-terraform@v3
        with:
          terraform_wrapper: false
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.APPLY_ROLE }}
          aws-region: ${{ vars.AWS_REGION }}
      - run: terraform init -input=false
      - run: terraform plan -input=false -out=apply.tfplan
      - uses: OWNER/plansight@v1
        with:
          mode: verify
          target: ${{ matrix.target }}
          plan-file: ${{ matrix.target }}/apply.tfplan
      - run: terraform apply -input=false apply.tfplan
