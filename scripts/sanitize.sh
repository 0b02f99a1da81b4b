#!/bin/bash
# sanitize.sh address|thread [AREA...]: runs tests against a finished build with that sanitizer.
set -euo pipefail
cd "$(dirname "$0")/.."

export VITRINE_BUILD=build/$1
shift
[[ $# -gt 0 ]] || set -- unit server survival images access media sound desks screens fleet steady

# Tests crash plugins on purpose, which is for the program's own handlers to see.
signals=handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0
export ASAN_OPTIONS=$signals:detect_stack_use_after_return=1
export LSAN_OPTIONS=suppressions=$PWD/scripts/leak.supp:print_suppressions=0
export UBSAN_OPTIONS=$signals:print_stacktrace=1
export TSAN_OPTIONS=$signals:second_deadlock_stack=1:suppressions=$PWD/scripts/thread.supp
# %b is the program's name. vitrine-media makes no reports, since GStreamer and libvips hand every
# frame from thread to thread under GLib's locks, which TSan cannot see.
TSAN_OPTIONS+=:include_if_exists=$PWD/scripts/%b.tsan

failed=()
for area in "$@"; do
    scripts/test.sh "$area" || failed+=("$area")
done
if [[ ${#failed[@]} -gt 0 ]]; then
    echo "Failed: ${failed[*]}" >&2
    exit 1
fi
