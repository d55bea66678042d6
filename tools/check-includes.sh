#!/bin/sh
# A folder of C may include only folders that stand before it in the tables of
# docs/architecture.md. They give one order to them all, so no cycle can pass.
set -u
status=0

find base engine figures gen -name '*.[ch]' -exec awk '
    function folder_of(path) {
        return sub(/\/[^\/]*$/, "", path) ? path : "."
    }
    function fail(message) {
        print FILENAME ":" FNR ": error: " message
        failed = 1
    }
    FILENAME == ARGV[1] {
        if (match($0, /^\| `(base|engine|figures|gen)\/[a-z_\/]*` /))
            rank[substr($0, 4, RLENGTH - 6)] = FNR
        next
    }
    FNR == 1 {
        own = folder_of(FILENAME)
        if (!(own in rank) && !told[own]++)
            fail(own "/ has no row in " ARGV[1])
    }
    /^[ \t]*#[ \t]*include[ \t]*("|<(base|engine|figures|gen|tests|checker|\.\.)\/)/ {
        split($0, parts, /["<>]/)
        used = folder_of(parts[2])
        if (!(used in rank))
            fail(parts[2] " is in no folder that " ARGV[1] " lists")
        else if (own in rank && rank[used] > rank[own])
            fail(own "/ may not include " used "/, which stands after it in " ARGV[1])
    }
    END { exit failed }
' docs/architecture.md {} + >&2 || status=1

forbid() {
    if grep -rnE --include='*.[ch]' "^ *# *include +[\"<]($2)" "$1" >&2; then
        echo "error: $1/ may not include the above" >&2
        status=1
    fi
}
forbid engine 'lua|cmark|yaml'
forbid figures 'lua|cmark|yaml'
forbid checker 'base/|engine/|figures/|gen/|\.\.|gmp'
exit $status
