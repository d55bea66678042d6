#!/bin/sh
# Builds the starter site with a bundle, in a root that has a shell and the C library and no more.
#   tests/install/test-bundle.sh BUNDLE.tar.gz
set -eu
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT

mkdir -p "$root/bin" "$root/opt" "$root/tmp"
tar -xzf "$1" -C "$root/opt" --strip-components=1
for program in sh dirname readlink; do
    cp "$(command -v "$program")" "$root/bin/"
done
ldd "$root"/bin/* "$root/opt/libexec/surely" | grep -oE '/[^ ]*/(ld-[^/ ]*|lib(c|m|dl|rt|pthread|resolv|mvec)\.so[^/ ]*)' |
    sort -u | xargs cp --parents -t "$root"
ln -s ../opt/bin/surely "$root/bin/surely"

as_root=
[ "$(id -u)" -eq 0 ] || as_root='unshare --map-root-user'
$as_root "$(PATH=$PATH:/usr/sbin command -v chroot)" "$root" /bin/sh -c \
    'PATH=/bin; surely new demo && surely build --strict demo && /opt/bin/surely-verify --help >/tmp/help'
grep -q '<svg' "$root/demo/site/nim.html"
echo "The bundle builds the starter site."
