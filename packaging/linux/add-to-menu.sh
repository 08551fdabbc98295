#!/bin/sh
# Puts this copy of Nonet into your desktop's menu, with its links and file types. With --remove, takes it out again.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=applications/org.nonet.Nonet.desktop
others="mime/packages/org.nonet.Nonet.xml icons/hicolor/48x48/apps/org.nonet.Nonet.png icons/hicolor/256x256/apps/org.nonet.Nonet.png"

for file in $entry $others; do
    if [ "${1:-}" = --remove ]; then
        rm -f "$data/$file"
    else
        install -D -m 644 "$here/share/$file" "$data/$file"
    fi
done
if [ "${1:-}" != --remove ]; then
    { grep -v '^Exec=' "$here/share/$entry"; printf 'Exec="%s/bin/nonet" %%u\n' "$here"; } >"$data/$entry"
fi
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
