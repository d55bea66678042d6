#!/bin/sh
# Finds something, and if need be installs it from conda-forge into build/tools.
#   tools/conda-tool.sh PROGRAM [PACKAGE]     prints the program's path; one on PATH will do
#   tools/conda-tool.sh --library PACKAGE     prints the folder that holds its include/ and lib/
set -eu
if [ "$1" = --library ]; then
    name=$2 package=$2 inside=
    probe=lib/$package.so
else
    name=$1 package=${2:-$1} inside=/bin/$1
    probe=bin/$name
    command -v "$name" && exit
fi
prefix=$PWD/build/tools/$name
if [ ! -e "$prefix/$probe" ]; then
    install="micromamba create -y -q -p $prefix --override-channels -c conda-forge $package"
    if [ "${DEPS:-}" = no ] || ! command -v micromamba >/dev/null; then
        printf '%s is missing. Install it with:\n  %s\n' "$name" "$install" >&2
        [ -z "$inside" ] || echo 'or put it on PATH.' >&2
        exit 2
    fi
    printf '%s is missing. Installing it with:\n  %s\n' "$name" "$install" >&2
    micromamba create -y -q -p "$prefix" --override-channels -c conda-forge "$package" >&2
fi
echo "$prefix$inside"
