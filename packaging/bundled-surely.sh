#!/bin/sh
# Without /proc, as in a bare chroot, the loader must be told where the program is.
LD_ORIGIN_PATH=$(dirname "$(readlink -f "$0")")/../libexec
export LD_ORIGIN_PATH
exec "$LD_ORIGIN_PATH/surely" "$@"
