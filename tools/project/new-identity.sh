#!/bin/sh
# new-identity.sh FOLDER: gives a project its identity.txt.
set -eu

digits=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
cat >"$1/identity.txt" <<END
# This number tells this project's cartridges from anyone else's. Commit it, and never change it:
# a new version replaces the old, and keeps its saves, only if it has the same.
$digits
END
