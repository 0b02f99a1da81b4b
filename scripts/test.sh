#!/bin/bash
# test.sh [AREA]: runs the tests of a finished build; all of them, even after a failure.
set -euo pipefail
shopt -s nullglob
cd "$(dirname "$0")/.."

area=${1:-}
area=${area%/}
files=(tests/*/*.test.mjs)
if [[ $area ]]; then files=("tests/$area"/*.test.mjs); fi
status=0

if [[ -z $area || $area == unit ]]; then
    ctest --test-dir "${VITRINE_BUILD:-build}" --parallel "$(nproc)" --output-on-failure \
        --no-tests=error || status=1
elif [[ ${#files[@]} -eq 0 ]]; then
    echo "tests/$area holds no *.test.mjs" >&2
    exit 2
fi

if [[ ${#files[@]} -gt 0 ]]; then
    # Node has had these options since 18.19 and 20.10.
    options=(--test-concurrency=2 --test-reporter=spec)
    node "${options[@]}" --version >/dev/null 2>&1 || options=()
    node --test "${options[@]}" "${files[@]}" || status=1
fi
exit $status
