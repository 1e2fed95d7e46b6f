#!/usr/bin/env bash
# Points the major tag (v1) on origin at the highest release of that major.
# So a fix to an older minor, or a re-run of an old release, never moves users backwards.
set -euo pipefail

major=${1%%.*}
git fetch --quiet --force --tags origin
highest=$(git tag --list --sort=version:refname | grep -E "^$major\.[0-9]+\.[0-9]+$" | tail -n 1)
git push --quiet --force origin "$highest^{commit}:refs/tags/$major"
echo "$major is now $highest"
