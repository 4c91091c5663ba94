#!/bin/sh
# Installs the missing Debian packages of each named group, tools/packages/<group>.txt.
# A group also takes in <group>-*.txt.
set -eu

lists=$(dirname "$0")/packages
wanted=$(for group in "$@"; do
    find "$lists" \( -name "$group.txt" -o -name "$group-*.txt" \) -exec sed 's/#.*//' {} +
done | xargs -n 1 | sort -u | xargs)

if ! command -v apt-get >/dev/null; then
    echo "This is not Debian, so nothing is installed for you. If the build fails, install your"
    echo "system's equivalents of: $wanted"
    exit 0
fi

missing=$(for package in $wanted; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || echo "$package"
done | xargs)
[ -n "$missing" ] || exit 0

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

echo "Installing: $missing"
# An installation that was stopped halfway blocks every later one until it is finished.
as_root env DEBIAN_FRONTEND=noninteractive dpkg --configure --pending || true
as_root apt-get update -qq
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends --no-remove --fix-broken
# shellcheck disable=SC2086 # one word a package
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
