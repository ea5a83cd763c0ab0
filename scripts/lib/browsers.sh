# shellcheck shell=bash
# Finds the browsers for the tests and benchmarks, and installs the missing ones. Source it after tools.sh.

# Installs Debian packages, but only where that needs no password.
from_debian() {
  [ "$(id -u)" = 0 ] && have apt-get && grep -qs '^ID=debian' /etc/os-release || return 1
  say "installing Debian's $*"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# Whether the program at $1 is a snap, or a script that starts one. A snap cannot read the profile that a test gives it.
is_snap() { [[ $1 == */snap/* || $(readlink "$1") == */snap* ]] || grep -qsI /snap/bin/ "$1"; }

# Sets and exports the variable $1 to the first of the other arguments that is on PATH, and is no snap.
find_program() {
  local variable=$1 name
  shift
  for name in "${!variable:-}" "$@"; do
    if [ -n "$name" ] && have "$name" && ! is_snap "$(command -v "$name")"; then
      export "$variable=$(command -v "$name")"
      return 0
    fi
  done
  return 1
}

# Sets CHROMIUM, or leaves it empty for the browser that Playwright downloads. The headless shell is the fastest.
need_chromium() {
  need_node_packages
  find_program CHROMIUM chromium-headless-shell && return 0
  from_debian chromium-headless-shell fonts-noto-cjk && find_program CHROMIUM chromium-headless-shell && return 0
  find_program CHROMIUM chromium google-chrome google-chrome-stable chromium-browser && return 0
  say "installing Playwright's Chromium"
  npx playwright install ${CI:+--with-deps} chromium
}

# Sets FIREFOX.
need_firefox() {
  need_node_packages
  find_program FIREFOX firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox && return 0
  from_debian firefox-esr && find_program FIREFOX firefox-esr && return 0
  say "installing Firefox in .tools/, unless it is there"
  FIREFOX=$(npx browsers install firefox@stable --path "$TOOLS/browsers" | tail -n 1 | cut -d ' ' -f 2-)
  export FIREFOX
}

find_webkit() { have xvfb-run && find_program WEBKIT_DRIVER WebKitWebDriver; }

# Sets WEBKIT_DRIVER, and fails where the system cannot supply one.
need_webkit() { find_webkit || { from_debian webkit2gtk-driver xvfb xauth && find_webkit; }; }
