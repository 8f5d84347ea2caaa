# Shared by the scripts here and by CI. Source it; it moves to the top of the checkout.
# shellcheck shell=bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# shellcheck disable=SC2034
TOOL_PACKAGES=(g++ cmake ninja-build libfreetype-dev libcli11-dev nlohmann-json3-dev libstb-dev libdeflate-dev
  libhwy-dev)

# Installs those of the given Debian packages that are missing. Without apt, CMake downloads the libraries itself.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt-get. On Debian this step would install: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq || echo "Some package lists are out of date; going on with the rest." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# build_and_test PRESET [CMAKE_OPTION...]
build_and_test() {
  cmake --preset "$@" --log-level=WARNING
  cmake --build "build/$1"
  ctest --test-dir "build/$1" --output-on-failure --no-tests=error -j "$(getconf _NPROCESSORS_ONLN)"
}
