# Shared by the scripts here and by CI. Source it; it moves to the top of the checkout.
# shellcheck shell=bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# shellcheck disable=SC2034
TOOL_PACKAGES=(ninja-build libfreetype-dev libcli11-dev nlohmann-json3-dev libstb-dev libdeflate-dev
  libharfbuzz-dev libhwy-dev libpugixml-dev libxxhash-dev)
# shellcheck disable=SC2034
BENCH_PACKAGES=(pkgconf libbenchmark-dev libpixman-1-dev libsdl2-dev libimgui-dev libpango1.0-dev fonts-noto-cjk
  fonts-noto-core)

fail() {
  echo "$*" >&2
  exit 1
}

# Waits until no other script here is using apt, and then keeps the others waiting until this subshell ends.
take_turns() {
  mkdir -p build
  exec 9>build/apt.lock
  flock 9
}

# Installs those of the given Debian packages that are missing. Without apt, CMake downloads the libraries itself.
install_packages() (
  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt-get. On Debian this step would install: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  take_turns
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq || echo "Some package lists are out of date; going on with the rest." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
)

# unpack_sources NAME=PACKAGE... puts each Debian source package in build/sources/NAME, where CMake looks before it
# downloads. apt gets lists of its own for this, so that the system's stay as they are.
unpack_sources() (
  install_packages dpkg-dev xz-utils
  take_turns
  local pair apt=$PWD/build/sources/.apt
  local options=(-qq -o "Dir::Etc::SourceList=$apt/sources.list" -o "Dir::Etc::SourceParts=$apt/none"
    -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt/cache" -o "APT::Sandbox::User=$(id -un)")
  for pair in "$@"; do
    [[ -d build/sources/${pair%=*} ]] && continue
    if [[ ! -e $apt/ready ]]; then
      mkdir -p "$apt"/{lists/partial,cache,none}
      # shellcheck disable=SC2016
      apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' |
        grep -E " $(. /etc/os-release && echo "$VERSION_CODENAME")[^ ]* (main|universe)$" | sort -u >"$apt/sources.list"
      apt-get "${options[@]}" update && touch "$apt/ready"
    fi
    rm -rf "$apt/work" && mkdir "$apt/work"
    (cd "$apt/work" && apt-get "${options[@]}" source "${pair#*=}" >/dev/null)
    mv "$apt"/work/*/ "build/sources/${pair%=*}"
  done
)

# unpack_i386 FOLDER PACKAGE... unpacks Debian's i386 packages, and all that they need, in FOLDER. Installing them
# beside the system's own could upgrade its C library, so apt gets lists of its own and no package's script is run.
unpack_i386() {
  local root=$1 state=$1.apt
  [[ -e $root/packages && $(<"$root/packages") == "${*:2}" ]] && return
  rm -rf "$root" "$state"
  mkdir -p "$root" "$state"/{lists,cache/archives}/partial
  : >"$state/status"
  local apt=(apt-get -qq -o APT::Architecture=i386 -o APT::Architectures=i386 -o "APT::Sandbox::User=$(id -un)"
    -o "Dir::State=$state" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state/cache" -o Debug::NoLocking=1)
  "${apt[@]}" update || echo "Some package lists are out of date; going on with the rest." >&2
  "${apt[@]}" install -y --download-only --no-install-recommends "${@:2}"
  printf '%s\0' "$state"/cache/archives/*.deb | xargs -0 -I {} dpkg-deb -x {} "$root"
  rm -rf "$state"
  echo "${*:2}" >"$root/packages"
}

# build_and_test PRESET [CMAKE_OPTION...]
build_and_test() {
  cmake --preset "$@" --log-level=WARNING
  cmake --build "build/$1"
  ctest --test-dir "build/$1" --output-on-failure --no-tests=error -j "$(getconf _NPROCESSORS_ONLN)"
}

# The sources of what the libraries and their tests need, for a cross-build.
unpack_runtime_sources() {
  unpack_sources highway=highway stb=libstb doctest=doctest pugixml=pugixml json=nlohmann-json3
}

# What the mingw preset and scripts/wine need. Mesa gives DirectDraw its video memory, and Xrandr its display modes.
prepare_windows() {
  install_packages ninja-build g++-mingw-w64-x86-64-posix wine wine64 xvfb xauth libgl1 libglx-mesa0 \
    libgl1-mesa-dri libxrandr2
  unpack_runtime_sources
  unpack_sources brotli=brotli cli11=cli11 deflate=libdeflate freetype=freetype harfbuzz=harfbuzz png=libpng1.6 \
    xxhash=xxhash zlib=zlib
}
