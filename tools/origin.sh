#!/bin/sh
# Prints the public git address that these sources came from, and then the revision to fetch from
# it. Prints nothing if there is no such address.
set -u
if [ ! -e .git ]; then
    cat ORIGIN 2>/dev/null
    exit 0
fi

# A name and password are dropped, and SSH becomes HTTPS, which needs no key.
address=$(git remote get-url origin 2>/dev/null |
    sed -E 's#^ssh://([^/]*@)?([^/:]+)(:[0-9]+)?/#https://\2/#; s#^[^/@]+@([^/:]+):#https://\1/#; s#^(https?://)[^/]*@#\1#' |
    grep -E '^https?://[A-Za-z0-9._/:~+-]+$') || exit 0

# A commit that was never pushed cannot be fetched.
echo "$address $(git merge-base HEAD '@{upstream}' 2>/dev/null ||
    git merge-base HEAD origin/HEAD 2>/dev/null || echo HEAD)"
