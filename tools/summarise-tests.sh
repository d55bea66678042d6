#!/bin/sh
# Shows the log of each test program that failed, then the costliest programs and the totals.
# A crash counts as a failure. So does a skipped test when CI is set.
set -u
passed=0 failed=0 skipped=0
for log in "$@"; do
    passed=$((passed + $(grep -c '^\[       OK \]' "$log")))
    skipped=$((skipped + $(grep '^\[  SKIPPED \] [a-z]' "$log" | sort -u | wc -l)))
    grep '^\[  SKIPPED \] [a-z]' "$log" | sort -u
    if [ "$(tail -n 1 "$log")" != "exit 0" ]; then
        echo "--- $log"
        grep -v -e '^\[       OK \]' -e '^\[ RUN      \]' "$log"
        count=$(grep '^\[  FAILED  \] [a-z]' "$log" | sort -u | wc -l)
        failed=$((failed + (count > 0 ? count : 1)))
    fi
done

# A log's last line but one comes from the shell's `times`, as in "0m1.50s 0m0.25s".
for log in "$@"; do
    tail -n 2 "$log" | awk -F '[ms ]+' -v name="${log%.log}" \
        'NR == 1 { printf "%6.1f s of processor time: %s\n", 60 * ($1 + $3) + $2 + $4, name }'
done | sort -rn | awk '$1 >= 10'

echo "$passed passed, $failed failed, $skipped skipped"
if [ -n "${CI:-}" ] && [ "$skipped" -gt 0 ]; then
    echo "error: no test may be skipped in CI" >&2
    exit 1
fi
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
