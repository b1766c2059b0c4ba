#!/bin/sh
# One step of the .deb's self-test in the bare system at $1. Run it in a mount namespace of its own.
#
#   install        installs /package.deb
#   run WORDS...   runs `boardgames WORDS` on a copy of this folder, as a user with no network
#   purge          removes the package
set -eu
system=$1
step=$2
shift 2

inside() {
  chroot "$system" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 "$@"
}

share_folder_of() {
  if [ -e "$1" ]; then
    folder=$(dirname "$1")
    mkdir -p "$system$folder"
    mount --bind -o ro "$folder" "$system$folder"
  fi
}

mount -t proc proc "$system/proc"
case $step in
install)
  inside apt-get -qq update
  inside DEBIAN_FRONTEND=noninteractive \
    apt-get -qq install --no-install-recommends /package.deb >/dev/null
  if inside dpkg-query --show | grep python; then
    echo "The clean system has Python." >&2
    exit 1
  fi
  inside useradd --create-home player
  ;;
run)
  sound=${PULSE_SERVER:-}
  share_folder_of "${sound#unix:}"
  share_folder_of "${WAYLAND_DISPLAY:-}"
  share_folder_of /tmp/.X11-unix/.
  cp -R . "$system/home/player"
  if [ -f "${XAUTHORITY:-}" ]; then
    cp "$XAUTHORITY" "$system/home/player/.Xauthority"
  fi
  inside chown -R player /home/player
  unshare --net chroot --userspec=player:player "$system" \
    env -i --chdir=/home/player PATH=/usr/games:/usr/bin HOME=/home/player LANG=C.UTF-8 \
    XDG_RUNTIME_DIR=/home/player DISPLAY="${DISPLAY:-}" PULSE_SERVER="$sound" \
    ${WAYLAND_DISPLAY:+"WAYLAND_DISPLAY=$WAYLAND_DISPLAY"} QT_QPA_PLATFORM="${QT_QPA_PLATFORM:-}" \
    boardgames "$@"
  ;;
purge)
  inside dpkg --purge boardgames
  test ! -e "$system/usr/lib/boardgames"
  ;;
esac
