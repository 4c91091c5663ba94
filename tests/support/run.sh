#!/bin/sh
# Runs a test. One that lacks outside data or a tool says so and exits with 77, which CTest counts
# as a skip. In CI nothing may be lacking, so there it is a failure.
"$@"
status=$?
if [ $status -eq 77 ] && [ "${CI:-}" = true ]; then
    echo "No test may be skipped when CI=true." >&2
    exit 1
fi
exit $status
