#!/bin/sh
# Prints what users of a release can rely on, one fact to a line, and leaves the built site in out/.
#
#   observe.sh     in an empty folder, with the programs on PATH and the C client built as ./client
#
# stored/ holds what commit ebb4f96 gave. It is never made again: later builds may only add lines.
set -u
here=$(dirname "$0")
cp -R "$here/site" notes

run() {
    output=$("$@" 2>/dev/null)
    status=$?
    case $2 in
    eval | certify) echo "command $* -> $status $(echo "$output" | paste -sd ' ' -)" ;;
    *) echo "command $* -> $status" ;;
    esac
}

run surely build notes --out out --strict --jobs 2 --no-cache

# The search index and the tables of moves are private to the theme, as are numbered popovers.
(cd out && find . -type f) | grep -v -e '^\./search/' -e '^\./play/' | sed 's|^\./|address |' | LC_ALL=C sort
(cd out && grep -ro --include='*.html' ' id="[^"]*"' .) | sed 's|^\./\(.*\): id="\(.*\)"|anchor \1#\2|' |
    grep -v -e '#~[0-9]*$' -e '^anchor functions.html#~' | LC_ALL=C sort
grep -rho '<samp>[^<]*' out | sed 's|<samp>|template |' | LC_ALL=C sort -u
./client | sed 's/^/client /'

cd notes || exit
run surely check
run surely check content/nim.md --format json
run surely check . --format junit --strict
run surely check . --format github --limit steps=2G
run surely check --drafts
run surely check missing.md
run surely check paper/main.tex
run surely build --base-url https://example.com/ --out ../elsewhere
run surely eval --limit steps=1M "sum(n for n in 1..10^9)"
run surely reference
run surely new ../fresh
run surely check ../fresh --strict
run surely certify 'losing(nim([2, 2]))'
run surely certify 'losing(nim([2, 1]))'
while read -r expression; do
    run surely eval "$expression"
done <<'END'
{0|1} + {0|*} - *2
[harmonic(4), value(squares(6)), fibonacci(3)]
[n^2 mod 7 for n in 1..6 if n != 3]
[outcome(domineering(2, 3)), value(toadsandfrogs("TT.FF"))]
[grundy(octal("0.77"), n) for n in 0..12]
(omega + 1) * 2
2^100 / 6
1 = 2
1 +
END
