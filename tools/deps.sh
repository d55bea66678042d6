#!/bin/sh
# Installs what a group of make targets needs and this machine lacks, after saying so.
#   tools/deps.sh GROUP...      DEPS=no prints the command and stops instead
# It touches no network when nothing is missing.
set -eu

# group, probe, apt, dnf, Homebrew. A probe is a program, a path, pc:MODULE or h:HEADER; - is no package.
table() {
    cat <<'TABLE'
build    pkg-config        pkg-config                  pkgconf-pkg-config  pkgconf
build    pc:gmp            libgmp-dev                  gmp-devel           gmp
build    h:flint/flint.h   libflint-dev                flint-devel         flint
build    calcium           CALCIUM                     -                   -
build    pc:libcmark-gfm   libcmark-gfm-dev            cmark-gfm-devel     cmark-gfm
build    h:cmark-gfm-core-extensions.h libcmark-gfm-extensions-dev cmark-gfm-devel cmark-gfm
build    pc:yaml-0.1       libyaml-dev                 libyaml-devel       libyaml
build    pc:LUA            liblua5.4-dev               lua-devel           lua@5.4
build    pc:libutf8proc    libutf8proc-dev             utf8proc-devel      utf8proc
build    pc:nettle         nettle-dev                  nettle-devel        nettle
build    pc:libxxhash      libxxhash-dev               xxhash-devel        xxhash
build    pc:jansson        libjansson-dev              jansson-devel       jansson
build    pc:libmicrohttpd  libmicrohttpd-dev           libmicrohttpd-devel libmicrohttpd
build    pc:libedit        libedit-dev                 libedit-devel       libedit
build    pc:gumbo          libgumbo-dev                gumbo-parser-devel  gumbo-parser
test     pc:cmocka         libcmocka-dev               libcmocka-devel     cmocka
test     node              nodejs                      nodejs              node
test     flock             util-linux                  util-linux          flock
test     git               git                         git                 git
lint     clang-format      clang-format                clang-tools-extra   clang-format
lint     clang-tidy        clang-tidy                  clang-tools-extra   llvm
lint     luacheck          lua-check                   luacheck            luacheck
lint     shellcheck        shellcheck                  ShellCheck          shellcheck
lint     flake8            flake8                      python3-flake8      flake8
lint     mypy              mypy                        python3-mypy        mypy
lint     npm               npm                         nodejs-npm          node
browser  npm               npm                         nodejs-npm          node
browser  chromium          chromium                    chromium            chromium
browser  firefox           firefox-esr                 firefox             firefox
browser  tidy              tidy                        tidy                tidy-html5
oracle   node              nodejs                      nodejs              node
oracle   python3           python3                     python3             python
oracle   /usr/share/javascript/katex libjs-katex       -                   -
oracle   gp                pari-gp                     pari-gp             pari
oracle   pandoc            pandoc                      pandoc              pandoc
oracle   pdflatex          texlive-latex-base          texlive-latex       texlive
oracle   /usr/share/texlive/texmf-dist/tex/latex/booktabs texlive-latex-recommended - -
oracle   /usr/share/texlive/texmf-dist/tex/latex/pgf texlive-pictures - -
oracle   dvisvgm           dvisvgm                     texlive-dvisvgm     dvisvgm
fuzz     clang             clang                       clang               llvm
fuzz     libfuzzer         libclang-rt-dev             compiler-rt         llvm
coverage gcovr             gcovr                       gcovr               gcovr
valgrind valgrind          valgrind                    valgrind            -
bench    python3           python3                     python3             python
bench    plastex           plastex                     -                   -
package  dpkg-shlibdeps    dpkg-dev                    dpkg-dev            dpkg
package  git               git                         git                 git
TABLE
}

has_program() {
    command -v "$1" >/dev/null 2>&1
}

# Distributions disagree on the name of Lua's pkg-config module.
lua_name() {
    for name in lua5.4 lua-5.4 lua54 lua; do
        if pkg-config --exists "$name >= 5.4" "$name < 5.5" 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    echo lua5.4
}

# FLINT 3 holds Arb and Calcium. Before it they were libraries of their own.
flint_libs() {
    if has_header flint/ca.h; then echo -lflint; else echo -lcalcium -lantic -lflint-arb -lflint; fi
}

# Before the first `apt-get update`, only the system's name tells which FLINT it has.
calcium_packages() {
    case $(LC_ALL=C apt-cache policy libflint-dev 2>/dev/null | sed -n 's/.*Candidate: //p') in
    2.*) echo libcalcium-dev libantic-dev libflint-arb-dev ;;
    '' | '(none)') grep -qsE 'bookworm|jammy' /etc/os-release && echo libcalcium-dev libantic-dev libflint-arb-dev ;;
    esac || true
}

has_header() {
    # shellcheck disable=SC2086 # CPPFLAGS holds several words.
    echo "#include <$1>" | ${CC:-cc} ${CPPFLAGS:-} -E - >/dev/null 2>&1
}

is_present() {
    case $1 in
    pc:LUA) is_present "pc:$(lua_name)" ;;
    pc:*) has_program pkg-config && pkg-config --exists "${1#pc:}" ;;
    calcium) has_header flint/ca.h || has_header calcium/ca.h ;;
    h:flint/*) has_header "${1#h:}" ;;
    h:*) [ -f "$(pkg-config --variable=includedir libcmark-gfm 2>/dev/null)/${1#h:}" ] ;;
    /*) [ -e "$1" ] ;;
    libfuzzer) ls "$(clang -print-resource-dir 2>/dev/null)"/lib/*/libclang_rt.fuzzer* >/dev/null 2>&1 ;;
    *) has_program "$1" ;;
    esac
}

missing_packages() {
    table | while read -r group probe apt dnf brew; do
        case " $* " in *" $group "*) ;; *) continue ;; esac
        is_present "$probe" && continue
        case $manager in
        dnf) echo "$dnf" ;;
        brew) echo "$brew" ;;
        *) if [ "$apt" = CALCIUM ]; then calcium_packages; else echo "$apt"; fi ;;
        esac
    done | grep -vx -e - | sort -u | tr '\n' ' ' | sed 's/ $//'
}

if [ "${1:-}" = --lua-name ]; then
    lua_name
    exit
fi

if [ "${1:-}" = --flint-libs ]; then
    flint_libs
    exit
fi

manager=none
for candidate in brew dnf apt-get; do
    if has_program "$candidate"; then manager=$candidate; fi
done
packages=$(missing_packages "$@")
[ -n "$packages" ] || exit 0

sudo=
[ "$(id -u)" -eq 0 ] || sudo="sudo "
case $manager in
apt-get) install="${sudo}apt-get update && ${sudo}apt-get install -y --no-install-recommends $packages" ;;
dnf) install="${sudo}dnf install -y $packages" ;;
brew) install="brew install $packages" ;;
*)
    echo "Surely needs these Debian packages, or your system's equivalents: $packages" >&2
    exit 2
    ;;
esac

if [ "${DEPS:-}" = no ]; then
    printf 'Some packages are missing. Install them with:\n  %s\n' "$install"
    exit 2
fi
printf 'Some packages are missing. Installing them with:\n  %s\n' "$install"
if has_program flock; then
    # make may ask for two groups at once, and package managers do not wait for each other.
    DEBIAN_FRONTEND=noninteractive flock "$0" sh -c "$install"
else
    sh -c "$install"
fi
