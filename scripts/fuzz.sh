#!/bin/bash
# fuzz.sh SECONDS [NAME...]: runs the fuzzers of a finished build/address, one after another. What
# they learn is kept in build/address/corpus, and an input that fails in build/address/findings.
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=$1
shift
[[ $# -gt 0 ]] || set -- http life messages shader shadertoy
build=build/address
failed=()

for name in "$@"; do
    case $name in
    http | life | shadertoy) seeds=("tests/fuzz/seeds/$name") ;;
    shader) seeds=(tests/fuzz/seeds/shader shaders/effects) ;;
    *) seeds=() ;;
    esac
    echo "== $name"
    mkdir -p "$build/corpus/$name" "$build/findings"
    UBSAN_OPTIONS=print_stacktrace=1 "$build/tests/fuzz/fuzz_$name" -max_total_time="$seconds" \
        -max_len=4096 -timeout=10 -verbosity=0 -print_funcs=0 -print_final_stats=1 \
        -artifact_prefix="$build/findings/$name-" "$build/corpus/$name" "${seeds[@]}" ||
        failed+=("$name")
done

if [[ ${#failed[@]} -gt 0 ]]; then
    echo "Failed: ${failed[*]}. To see it again: $build/tests/fuzz/fuzz_NAME FINDING" >&2
    exit 1
fi
