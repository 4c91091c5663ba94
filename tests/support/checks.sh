#!/bin/bash
# Sourced by tests of programs: a scratch folder to work in, and a way to check a command.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect STATUS PATTERN COMMAND...: the pattern is on standard output for status 0, else on
# standard error.
expect() {
    local wanted=$1 pattern=$2 status=0
    shift 2
    "$@" >stdout 2>stderr || status=$?
    [ "$status" -eq "$wanted" ] || fail "$* ended with $status, not $wanted: $(cat stderr)"
    [ -z "$pattern" ] || grep -q -- "$pattern" "$([ "$wanted" -eq 0 ] && echo stdout || echo stderr)" ||
        fail "$* did not say $pattern: $(cat stdout stderr)"
}
