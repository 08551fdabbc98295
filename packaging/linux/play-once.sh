#!/usr/bin/env bash
# Solves, prints and reads pictures of one puzzle with the programs in a folder, then wins a small game in the window.
# Needs a display and xdotool.
set -euo pipefail
bin=${1:?usage: play-once.sh FOLDER PICTURES}
data=$(mktemp -d)
trap 'rm -rf "$data"' EXIT

[[ $("$bin/nonet-cli" solve .234341221434321) == 1234341221434321 ]]
"$bin/nonet-cli" generate --variant killer --count 2 | "$bin/nonet-cli" print --solutions --output "$data/booklet.pdf"
grep -qa FontFile "$data/booklet.pdf"
for format in jpg png webp; do
    [[ $("$bin/nonet-cli" solve "${2:?}/small.$format") == 1234341221434321 ]]
done

timeout 60 "$bin/nonet" --data-dir "$data" --lang de .234341221434321 &
timeout 30 xdotool search --sync --onlyvisible --name '^Nonet$' windowfocus --sync sleep 1 key 1
timeout 30 xdotool search --sync --onlyvisible --name '^Gel' >/dev/null
kill $!
echo "The programs in $bin solve, print, read pictures and play."
