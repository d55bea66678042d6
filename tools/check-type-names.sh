#!/bin/sh
# A type's name is used once, so that a search for it finds one thing.
set -eu
find base engine figures gen -name '*.[ch]' -exec awk '
    /^(typedef .*|\}) \**[A-Z][A-Za-z0-9]*;/ && !/^typedef (struct|union) [A-Za-z0-9]+ [A-Za-z0-9]+;/ {
        match($0, /[A-Z][A-Za-z0-9]*;( *\/\*.*)?$/)
        split(substr($0, RSTART), words, ";")
        print words[1], FILENAME
    }
    /^(struct|union) [A-Z][A-Za-z0-9]* \{/ { print $2, FILENAME }
' {} + | sort -u | awk '
    $1 == name { print "error: the type " name " is defined in " file " and in " $2; failed = 1 }
    { name = $1; file = $2 }
    END { exit failed }
' >&2
