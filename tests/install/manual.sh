#!/usr/bin/env bash
# Usage: manual.sh COINDASH PAGE
# The manual page has an entry for every command and option that --help lists.
set -euo pipefail

help=$("$1" --help)
commands=$(grep -oE '^  coindash [a-z]+' <<<"$help" | awk '{ print "Cm", $2 }')
options=$(grep -oE '[ []--?[a-z][a-z-]*' <<<"$help" | sed 's/^.-/Fl /' | sort -u)

status=0
while read -r entry; do
    if ! grep -qE "^\.It $entry( |$)" "$2"; then
        echo "$2 lacks '.It $entry'" >&2
        status=1
    fi
done <<<"$commands"$'\n'"$options"
exit $status
