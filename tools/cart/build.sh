#!/bin/bash
# build.sh PROJECT WORK [--no-wasm] [CMAKE_FLAG...]: makes a cartridge of each game of a CMake
# project, by way of the builds WORK/wasm and WORK/thumb. See cmake/Cartridge.cmake.
set -euo pipefail

kit=$(dirname "$(dirname "$(dirname "$(realpath "$0")")")")
project=$1
work=$(realpath -m -- "$2")
wasm=$work/wasm
shift 2
if [ "${1:-}" = --no-wasm ]; then
    wasm='' && shift
fi

# half FOLDER TOOLCHAIN CMAKE_FLAG...: it drops whatever a configuration that failed has left.
half() {
    local fresh=()
    [ -f "$1/build.ninja" ] || fresh=(--fresh)
    cmake -S "$project" -B "$1" -G Ninja --toolchain "$kit/cmake/toolchains/$2.cmake" "${fresh[@]}" \
        --no-warn-unused-cli -DDISCADE_CARTRIDGE=ON -DDiscade_DIR="$kit/cmake" \
        -DCMAKE_BUILD_TYPE=RelWithDebInfo -DFETCHCONTENT_SOURCE_DIR_DISCADE="$kit" "${@:3}" >/dev/null
    cmake --build "$1" --target cartridges
}

[ -z "$wasm" ] || half "$wasm" web "$@"
half "$work/thumb" firmware -DDISCADE_CARTRIDGE_WASM_DIR="$wasm" "$@"
