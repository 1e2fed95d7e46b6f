#!/usr/bin/env bash
# After a build: fails unless dist/ is what was committed. `git diff` alone would miss a new file.
set -euo pipefail

stale=$(git status --porcelain --untracked-files=all --ignored -- dist)
if [ -n "$stale" ]; then
  printf 'dist/ is not what the source builds. Run "npm run build" and commit it.\n%s\n' "$stale" >&2
  exit 1
fi
