#!/usr/bin/env bash
# Checks a DEB with Debian's tools, and runs its programs from an unpacked copy.
# shellcheck source=scripts/lib.sh
source "$(dirname "$0")/../../scripts/lib.sh"

need lintian desktop-file-utils appstream xvfb xauth xdotool
deb=${1:?usage: smoke-test.sh PACKAGE.deb}
unpacked=$(mktemp -d)
trap 'rm -rf "$unpacked"' EXIT

lintian --allow-root --fail-on error,warning "$deb"
dpkg-deb --extract "$deb" "$unpacked"
desktop-file-validate "$unpacked"/usr/share/applications/*.desktop
appstreamcli validate --no-net "$unpacked"/usr/share/metainfo/*.xml
xvfb-run --auto-servernum "$root/packaging/linux/play-once.sh" "$unpacked/usr/bin" "$root/tests/fixtures/pictures"
