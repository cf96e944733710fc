# shellcheck shell=bash
# Installs what the checks need, if it is missing. The other scripts read this file.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/worksheet-ci

has() { command -v "$1" > /dev/null; }
fail() { echo "$*" >&2; exit 1; }
as_root() { if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi; }

# Debian's or Ubuntu's.
need_packages() {
  local package missing=()
  for package in "$@"; do
    [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2> /dev/null)" = installed ] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  as_root apt-get update --quiet
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes --quiet --no-install-recommends "${missing[@]}"
}

need_node_and_chromium() {
  [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome || need_packages chromium
  { has node && has npm; } || need_packages nodejs npm
}

need_firefox() {
  [ -n "${FIREFOX:-}" ] || has firefox-esr || has firefox || need_packages firefox-esr
}

# Programs from PyPI, which are put on the path.
need_python() {
  if [ ! -x "$tools-python/bin/pip" ]; then
    python3 -c 'import ensurepip' 2> /dev/null || need_packages python3-venv
    python3 -m venv "$tools-python"
  fi
  "$tools-python/bin/pip" install --quiet --disable-pip-version-check "$@"
  PATH=$tools-python/bin:$PATH
}
