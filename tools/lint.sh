#!/bin/bash
# Lints the named files, or all that git tracks. clang-tidy reads each C file as the first of the
# builds in build/ that compiles it does.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ $# -gt 0 ]; then files=("$@"); else mapfile -t files < <(git ls-files); fi
matching() { printf '%s\n' "${files[@]}" | { grep -E "$1" || true; }; }

tidy() {
    for preset in host f407 f429 h7b3 wasm; do
        if grep -qsF "\"file\": \"$PWD/$1\"" "build/$preset/compile_commands.json"; then
            case $preset in
            host | wasm) cross=() ;;
            *) cross=(--extra-arg=--target=arm-none-eabi --extra-arg=-isystem/usr/include/newlib
                --extra-arg=-includestdint.h # newlib's stdatomic.h, which gcc does not use, needs it
                --extra-arg=-Wno-unknown-argument --extra-arg=-Qunused-arguments) ;;
            esac
            report=$(clang-tidy --quiet -p "build/$preset" "${cross[@]}" "$1" 2>&1) && return
            echo "$report"
            return 1
        fi
    done
    echo "$1: no build compiles this file"
    return 1
}
export -f tidy

matching '\.[ch]$' | xargs -r clang-format --dry-run --Werror
matching '\.[ch]$' | xargs -r tools/check_layers.py
matching '\.sh$|^\.ci/run$' | xargs -r shellcheck -x
matching '\.py$' | xargs -r /usr/bin/python3 -m flake8
matching '\.py$' | { grep -v '^tests/' || true; } |
    xargs -r /usr/bin/python3 -m mypy --strict --ignore-missing-imports --explicit-package-bases
matching '\.[cm]?js$' | xargs -r node_modules/.bin/eslint --max-warnings 0
[ -z "$(matching '^ports/web/.*\.js$')" ] || node_modules/.bin/tsc
# shellcheck disable=SC2016 # the inner shell expands it
matching '\.c$' | xargs -r -n 1 -P 2 bash -c 'tidy "$1"' -
