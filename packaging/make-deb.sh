#!/bin/sh
# Makes a Debian package of an installed tree: packaging/make-deb.sh WORK/debian/surely VERSION OUT
set -eu
umask 022
root=$1 version=$2 out=$3
architecture=$(dpkg --print-architecture)

strip "$root"/usr/bin/*
strip --strip-debug "$root"/usr/lib/libsurely.a
gzip -9n "$root"/usr/share/man/man1/*.1
mv "$root/usr/share/doc/surely/LICENSE" "$root/usr/share/doc/surely/copyright"

# dpkg-shlibdeps names the packages of the libraries that were linked. It wants a source tree.
mkdir -p "$root/DEBIAN"
printf 'Source: surely\n\nPackage: surely\nArchitecture: any\n' >"$root/../control"
depends=$(cd "$root/../.." && dpkg-shlibdeps -O --warnings=0 debian/surely/usr/bin/*)

# The C library's users link these too, until FLINT 3 takes them in.
separate_libraries=
case $depends in *libcalcium*) separate_libraries='libflint-arb-dev, libantic-dev, libcalcium-dev, ' ;; esac

cat >"$root/DEBIAN/control" <<CONTROL
Package: surely
Version: $version
Architecture: $architecture
Maintainer: ${DEB_MAINTAINER:-The Surely developers <root@localhost>}
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${depends#shlibs:Depends=}
Suggests: libgmp-dev, libflint-dev, ${separate_libraries}pkg-config
Section: math
Priority: optional
Description: static-site generator for mathematics that is checked
 Surely builds a website from Markdown and TeX. It computes every stated value
 and closed formula exactly, and a wrong one stops the build. Its engine for
 combinatorial game theory is also a calculator and a C library.
CONTROL
(cd "$root" && find usr -type f | LC_ALL=C sort | xargs md5sum >DEBIAN/md5sums)
dpkg-deb --root-owner-group --build "$root" "$out/surely_${version}_$architecture.deb"
