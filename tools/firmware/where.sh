#!/bin/sh
# where.sh IMAGE REPORT: the source line of each address in a crash report, innermost first.
set -eu

addresses=$(printf '%s\n' "$2" | grep -oiE '0x[0-9a-f]{7,8}') || {
    echo "No address such as 0x08001234 was given. Pass the whole report as REPORT='...'." >&2
    exit 2
}
echo "$addresses" | arm-none-eabi-addr2line --exe="$1" --addresses --functions --inlines --pretty-print
