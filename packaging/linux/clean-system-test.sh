#!/bin/sh
# Installs /package.deb in the bare system at $1 and plays every game there, as an ordinary user
# with no network. build.py runs this in a mount namespace of its own.
set -eu
system=$1

inside() {
  chroot "$system" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 "$@"
}

mount -t proc proc "$system/proc"
inside apt-get -qq update
inside DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends /package.deb
if inside dpkg-query --show | grep python; then
  echo "The clean system has Python." >&2
  exit 1
fi

inside useradd --create-home player
if [ -d /tmp/.X11-unix ]; then
  mkdir "$system/tmp/.X11-unix"
  mount --bind -o ro /tmp/.X11-unix "$system/tmp/.X11-unix"
fi
if [ -f "${XAUTHORITY:-}" ]; then
  cp "$XAUTHORITY" "$system/home/player/.Xauthority"
  inside chown player /home/player/.Xauthority
fi
unshare --net chroot --userspec=player:player "$system" \
  env -i --chdir=/home/player PATH=/usr/bin HOME=/home/player LANG=C.UTF-8 \
  DISPLAY="${DISPLAY:-}" QT_QPA_PLATFORM="${QT_QPA_PLATFORM:-}" \
  boardgames self-test

inside dpkg --purge boardgames
test ! -e "$system/usr/lib/boardgames"
