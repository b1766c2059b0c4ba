#!/bin/sh
# Adds the app in this folder to your desktop's menu, or with --remove takes it away.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}

case ${1:-} in
"")
  # A menu entry has rules of its own for these, which desktops follow unevenly.
  case $here in *[\"\`\$\\%]*)
    echo "Move this folder to a path without \" \` \$ \\ or %, then try again." >&2
    exit 1
    ;;
  esac
  mkdir -p "$share"
  cp -R "$here/share/." "$share"
  {
    grep -v '^Exec=' "$here/share/applications/boardgames.desktop"
    printf 'Exec="%s/boardgames" %%f\n' "$here"
  } >"$share/applications/boardgames.desktop"
  ;;
--remove)
  (cd "$here/share" && find . -type f) | while read -r file; do rm -f "$share/$file"; done
  ;;
*)
  echo "usage: $0 [--remove]" >&2
  exit 2
  ;;
esac

# Not every desktop has these, and those without them notice by themselves.
update-mime-database "$share/mime" 2>/dev/null || true
update-desktop-database "$share/applications" 2>/dev/null || true
