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
metainfo=$unpacked/usr/share/metainfo/org.nonet.Nonet.metainfo.xml
excused=()
# AppStream 1 demands a home page, which a package has only if it was built with NONET_HOMEPAGE.
if ! grep -q 'type="homepage"' "$metainfo" && [[ $(LC_ALL=C appstreamcli --version) != *": 0."* ]]; then
    excused=(--override=url-homepage-missing=info)
fi
appstreamcli validate --no-net "${excused[@]}" "$metainfo"
xvfb-run --auto-servernum "$root/packaging/linux/play-once.sh" "$unpacked/usr/bin" "$root/tests/fixtures/pictures"
