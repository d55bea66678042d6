#!/bin/sh
# Packs the programs with every library but the C library's own.
#   packaging/make-bundle.sh NAME.tar.gz SURELY SURELY-VERIFY
set -eu
umask 022
tarball=$1 surely=$2 verify=$3
name=$(basename "$tarball" .tar.gz)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
root=$stage/$name

mkdir -p "$root/bin" "$root/lib" "$root/libexec" "$root/licenses"
install "$surely" "$root/libexec/surely"
install -s "$verify" "$root/bin/surely-verify"
install packaging/bundled-surely.sh "$root/bin/surely"
cp LICENSE "$root/licenses/surely"
cp templates/fonts/LICENSE.txt "$root/licenses/fonts"

ldd "$surely" | awk '$2 == "=>" && $1 !~ /^(ld-|lib(c|m|dl|rt|pthread|resolv|mvec)\.so)/ { print $1, $3 }' >"$stage/needed"
while read -r soname path; do
    install -m 644 "$path" "$root/lib/$soname"
    # Debian keeps each library's licence with its package, whose version tells where the source is.
    command -v dpkg-query >/dev/null || continue
    package=$(dpkg-query -S "*/$soname" | sed -n '1s/:.*//p')
    cp "/usr/share/doc/$package/copyright" "$root/licenses/$package" ||
        echo "warning: the bundle has no licence for $soname" >&2
    dpkg-query -W "$package" >>"$root/licenses/PACKAGES" || true
done <"$stage/needed"

tar --sort=name --owner=0 --group=0 --numeric-owner -czf "$tarball" -C "$stage" "$name"
