# shellcheck shell=bash
# Set-up that the scripts share. Sourcing it moves to the project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# install_packages GROUP...: installs what is missing of these groups in packages.txt.
install_packages() {
  local group packages package missing=() as_root=()
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt-get here: scripts/packages.txt lists what must be installed." >&2
    return
  fi
  while read -r group packages; do
    [[ " $* " == *" $group "* ]] || continue
    for package in $packages; do
      dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
        grep -x installed >/dev/null || missing+=("$package")
    done
  done <scripts/packages.txt
  ((${#missing[@]})) || return 0

  echo "Installing ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "That needs sudo. Or, as root: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Installs the tools of package.json. A Node.js from elsewhere than Debian will do.
install_node_tools() {
  command -v npm >/dev/null || install_packages node
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --ignore-scripts --no-audit --no-fund
}

# configure PRESET [CMAKE_OPTION...]: sets up a preset of CMakePresets.json, and makes its folder the build folder.
configure() {
  case $1 in
    release | program) build_folder=build ;;
    *) build_folder=build-$1 ;;
  esac
  # Unlike -G, this leaves a folder that exists with the generator that it has.
  if command -v ninja >/dev/null; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
  cmake --log-level=WARNING --preset "$@"
}

# build TARGET [CMAKE_OPTION...]
build() {
  cmake --build "$build_folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "$@"
}

# run_tests [CTEST_OPTION...]
# shellcheck disable=SC2120  # Only some callers have options.
run_tests() {
  ctest --test-dir "$build_folder" --output-on-failure --no-tests=error --parallel "$(nproc)" "$@"
}
