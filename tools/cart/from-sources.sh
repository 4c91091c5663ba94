#!/bin/bash
# Makes a cartridge from C files that have no project. `discade-cart import` calls this.
set -euo pipefail

usage() {
    cat <<END
Usage: $0 -o FILE.cart --identity HEX [OPTION...] SOURCE...
The sources define \`const game_t cartridge_game\`.

  --identity HEX        32 hexadecimal digits, which all versions of the game share
  --flags FLAGS         for the compilers, for the sources that follow
  --thumb-flags FLAGS   for all sources, for the boards alone; likewise --wasm-flags
  --no-wasm             leave out the WebAssembly
  --work FOLDER         keep the builds there, so that the next one is quicker
END
}

here=$(dirname "$(realpath "$0")")
output='' identity='' work='' flags='' thumb_flags='' wasm_flags='' sources='' source_flags=''
halves=()
while [ $# -gt 0 ]; do
    case $1 in
    -o) output=$2 && shift ;;
    --identity) identity=$2 && shift ;;
    --work) work=$2 && shift ;;
    --flags) flags=$2 && shift ;;
    --thumb-flags) thumb_flags=$2 && shift ;;
    --wasm-flags) wasm_flags=$2 && shift ;;
    --no-wasm) halves=(--no-wasm) ;;
    --help) usage && exit ;;
    -*) usage >&2 && exit 2 ;;
    *) sources+="$(realpath -e -- "$1");" source_flags+="$flags;" ;;
    esac
    shift
done
if [ -z "$output" ] || [ -z "$identity" ] || [ -z "$sources" ]; then
    usage >&2 && exit 2
fi
if [ -z "$work" ]; then
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
fi

# What the builds say matters only if they fail.
said=$("$here/build.sh" "$here/sources" "$work" "${halves[@]}" -DDISCADE_IDENTITY="$identity" \
    -DSOURCES="${sources%;}" -DSOURCE_FLAGS="${source_flags%;}" \
    -DFLAGS_firmware="$thumb_flags" -DFLAGS_web="$wasm_flags" 2>&1) || {
    printf '%s\n' "$said" >&2
    exit 1
}
cp -- "$work/thumb/cartridge.cart" "$output"
