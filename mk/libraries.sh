#!/bin/sh
# Usage: libraries.sh [WORD...]   Fetches the judge's libraries into build/libraries: those that the
# files and folders among the words seem to use, or without words, all.
set -u
folder=build/libraries
status=0

# used PATTERN EXTENSIONS WORD...
used() {
    pattern=$1 extensions=$2
    shift 2
    for word; do
        grep -RlsE -D skip -- "$pattern" "${word#--solver=}" </dev/null | grep -qE "\.($extensions)\$" && return
    done
    [ $# -eq 0 ]
}

fetch_packages() {
    if [ "${NO_INSTALL:-0}" != 0 ]; then
        echo "Missing libraries of JavaScript: npm ci --prefix $folder" >&2
        return 1
    fi
    sh mk/packages.sh npm && npm ci --prefix $folder --ignore-scripts --no-audit --no-fund
}

# It is plain Python, so Debian's copy serves any interpreter.
fetch_sortedcontainers() {
    sh mk/packages.sh sortedcontainers && cp -RL /usr/lib/python3/dist-packages/sortedcontainers $folder
}

if [ ! -e $folder/node_modules/.package-lock.json ] &&
    used '\b((Min|Max)?Priority)?Queue\b|\bDeque\b|\b_[.(]|lodash|@datastructures-js' '[mc]?js|ts' "$@"; then
    fetch_packages || status=1
fi
if used '\bSorted(List|KeyList|Dict|Set)\b|sortedcontainers' py "$@" &&
    ! (cd $folder && python3 -B -E -c 'import sortedcontainers' 2>/dev/null); then
    fetch_sortedcontainers || status=1
fi
exit $status
