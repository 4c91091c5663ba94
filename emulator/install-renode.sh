#!/bin/sh
# Installs Renode into the user's cache folder, unless it is there or on PATH already. With --check
# it installs nothing, and fails if Renode is missing.
set -eu

version=1.16.1
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/discade/renode-$version
unfinished=$prefix.unfinished
create="create -q -y -p $prefix --override-channels -c conda-forge renode-cli=$version"

if command -v renode >/dev/null || { [ -x "$prefix/bin/renode" ] && [ ! -e "$unfinished" ]; }; then
    exit 0
fi

for conda in micromamba mamba conda; do
    if [ "${1:-}" != --check ] && command -v "$conda" >/dev/null; then
        echo "Installing: Renode $version, into $prefix"
        # The mark outlasts an installation that is stopped, so the next one starts afresh.
        mkdir -p "$(dirname "$prefix")"
        touch "$unfinished"
        rm -rf "$prefix"
        "$conda" create -q -y -p "$prefix" --override-channels -c conda-forge "renode-cli=$version" ||
            break
        rm "$unfinished"
        exit
    fi
done

echo "Renode is missing. Put it on PATH, or get micromamba (or conda) and run:" >&2
echo "    micromamba $create" >&2
exit 1
