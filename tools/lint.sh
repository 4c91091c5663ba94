#!/bin/bash
# Lints the named files, or all that git tracks.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ $# -gt 0 ]; then files=("$@"); else mapfile -t files < <(git ls-files); fi
matching() { printf '%s\n' "${files[@]}" | { grep -E "$1" || true; }; }

matching '\.([ch]|cpp)$' | xargs -r clang-format --dry-run --Werror
matching '\.[ch]$' | xargs -r tools/check_layers.py
matching '\.sh$|^\.ci/run$' | xargs -r shellcheck -x
matching '\.py$' | xargs -r /usr/bin/python3 -m flake8
matching '\.py$' | { grep -v '^tests/' || true; } |
    xargs -r /usr/bin/python3 -m mypy --strict --ignore-missing-imports --explicit-package-bases
matching '\.[cm]?js$' | xargs -r node_modules/.bin/eslint --max-warnings 0
[ -z "$(matching '^ports/web/.*\.js$')" ] || node_modules/.bin/tsc
# No build of ours compiles the programs that stand for other people's firmware.
matching '\.c$' | { grep -vE '^tests/emulator/(foreign/|images/stranger)' || true; } |
    xargs -r tools/tidy.py
