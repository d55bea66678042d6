#!/bin/sh
# Packs the sources: packaging/make-tarball.sh build/surely-VERSION.tar.gz
set -eu
tarball=$1
name=$(basename "$tarball" .tar.gz)

# In a checkout, the files that git tracks. In an unpacked tarball, those that it came with.
sources() {
    if [ -e .git ]; then
        git -c core.quotepath=off ls-files
    elif [ -f MANIFEST ]; then
        cat MANIFEST
    else
        find . \( -path ./build -o -path ./site -o -name .surely-cache -o -name node_modules \
            -o -name .lake -o -name local.mk \) -prune -o -type f -print | sed 's|^\./||' | LC_ALL=C sort
    fi
}

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p "$stage/$name" "$(dirname "$tarball")"
sources >"$stage/$name/MANIFEST"
tar -cf "$stage/sources.tar" -T "$stage/$name/MANIFEST"
tar -xf "$stage/sources.tar" -C "$stage/$name"
tools/origin.sh >"$stage/$name/ORIGIN"

# GNU tar can leave out whatever would make two tarballs of one commit differ.
set --
if tar --version 2>/dev/null | grep -q GNU; then
    time=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date -r Makefile +%s)}
    set -- --sort=name --owner=0 --group=0 --numeric-owner --mode=go=rX --mtime="@$time"
fi
tar "$@" -cf "$stage/whole.tar" -C "$stage" "$name"
gzip -9n <"$stage/whole.tar" >"$tarball"
