#!/bin/sh
# Builds and self-tests all that Debian can: the .deb, the .tar.xz, the wheel, the install from git
# and, through Wine, the Windows installer. Name targets to do only those. Run it as root.
set -eu
cd "$(dirname "$0")/.."
[ $# -gt 0 ] || set -- deb tar wheel git windows

tools="appstream binutils debootstrap desktop-file-utils dpkg-dev git libpython3-dev lintian
  patchelf pulseaudio pulseaudio-utils weston xauth xvfb xz-utils"
case " $* " in *" windows "*) tools="$tools nsis wine wine64" ;; esac
# shellcheck disable=SC2086 # a list of words
if ! dpkg --status $tools >/dev/null 2>&1; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $tools
fi

unset QT_QPA_PLATFORM WAYLAND_DISPLAY
exec nice xvfb-run --auto-servernum --server-args="-screen 0 1400x800x24" \
  python3 packaging/build.py "$@" --self-test
