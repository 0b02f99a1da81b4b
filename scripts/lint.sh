#!/bin/bash
# Runs every linter, even after one has failed. clang-tidy needs a finished build, with tests.
set -euo pipefail
cd "$(dirname "$0")/.."

failed=()
check() {
    echo "== $1"
    "$@" || failed+=("$1")
}

# Frozen copies are never edited, so a later rule must not ask for it.
mapfile -t c_files < <(git grep -l --untracked '' -- '*.c' '*.h' '*.cpp' '*.hpp' \
    ':!tests/plugins/v1' ':!tests/released/1.0')
mapfile -t shell_files < <(git grep -l --untracked -E '^#!/.*\b(ba)?sh$' -- ':!*.md' ':!*.mjs')
PATH=$PWD/node_modules/.bin:$PATH

check clang-format --dry-run -Werror "${c_files[@]}"
check shellcheck "${shell_files[@]}"
check tsc --strict --noEmit
check eslint --max-warnings 0
check scripts/tidy.mjs "${c_files[@]}"

if [[ ${#failed[@]} -gt 0 ]]; then
    echo "Failed: ${failed[*]}" >&2
    exit 1
fi
