#!/usr/bin/env bash
# In a fresh Debian root: runs the tarball without Qt, then installs the DEB with apt, plays, and removes it.
# Usage: fresh-root-test.sh PACKAGE.deb PACKAGE.tar.gz
# shellcheck source=scripts/lib.sh
source "$(dirname "$0")/../../scripts/lib.sh"

need debootstrap
fresh=$root/build/fresh-root
inside() {
    as_root chroot "$fresh" env DEBIAN_FRONTEND=noninteractive LANG=C.UTF-8 "$@"
}

# shellcheck disable=SC2016 # apt expands these fields, not the shell
read -r mirror suite < <(apt-get indextargets --format '$(REPO_URI) $(RELEASE)' 'Label: Debian' 'Identifier: Packages' | sort)
as_root rm -rf "$fresh"
as_root debootstrap --variant=minbase "$suite" "$fresh" "$mirror" >/dev/null
as_root cp "${1:?}" "$fresh/tmp/nonet.deb"
as_root cp -r "$root/packaging/linux/play-once.sh" "$root/tests/fixtures/pictures" "$fresh/tmp/"
as_root mkdir "$fresh/opt/nonet"
as_root tar -xf "${2:?}" -C "$fresh/opt/nonet" --strip-components=1

# What any desktop has.
inside apt-get install -y -qq --no-install-recommends xvfb xauth xdotool libfontconfig1 libdbus-1-3 libegl1 libopengl0 \
    libglib2.0-0 libharfbuzz0b >/dev/null
# Without /proc, the loader must be told where a program lies.
inside LD_ORIGIN_PATH=/opt/nonet/bin xvfb-run --auto-servernum /tmp/play-once.sh /opt/nonet/bin /tmp/pictures

inside apt-get install -y -qq --no-install-recommends /tmp/nonet.deb >/dev/null
inside xvfb-run --auto-servernum /tmp/play-once.sh /usr/bin /tmp/pictures
inside apt-get remove -y -qq nonet >/dev/null
[[ -z $(find "$fresh/usr" -iname '*nonet*') ]]
as_root rm -rf "$fresh"
echo "The package installs, runs and leaves nothing behind."
