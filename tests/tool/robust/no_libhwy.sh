#!/usr/bin/env bash
# Usage: no_libhwy.sh COMMAND PROGRAM_THAT_USES_HIGHWAY
# Debian's libhwy measures the CPU's clock when it loads, so the command must not load it.
set -euo pipefail

# CTest lists a test that ends with this status as skipped.
skip() {
  echo "Skipped: $*"
  exit 77
}

[[ $(uname) == Linux ]] || skip "only Linux has the ldd that this check needs."
loaded=$(ldd "$1")
if [[ $loaded == *libhwy* ]]; then
  printf '%s\n' "$1 loads libhwy, which makes every start slow:" "$loaded"
  exit 1
fi

# A pass means something only if the same search finds libhwy in a program that does use it.
loaded=$(ldd "$2")
[[ $loaded == *libhwy* ]] || skip "this build has no shared libhwy for the command to load."
