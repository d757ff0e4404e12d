#!/bin/sh
# The recipes of `make bench`, `make ab`, `make plots` and `make compare`. A run is named by its
# folder under results/, or by a path that holds a slash.
set -eu
program=build/snakebench

folder() {
    case $1 in
    */*) printf '%s\n' "$1" ;;
    *) printf 'results/%s\n' "$1" ;;
    esac
}

# A checkout gives the reference run a new date, so it never counts as the newest.
newest_run() {
    find results -mindepth 2 -maxdepth 2 -name run.json ! -path 'results/reference/*' \
        -printf '%T@ %h\n' 2>/dev/null | sort -n | tail -n 1 | cut -d ' ' -f 2-
}

action=$1
shift
case $action in bench | ab) set -- ${PROBLEM:+"--problem=$PROBLEM"} ${LINK:+"--link=$LINK"} "$@" ;; esac
case $action in
bench)
    exec "$program" study ${PROFILE:+"--profile=$PROFILE"} ${SOLVER:+"--solver=$SOLVER"} "$@" ${RUN:+"--out=$(folder "$RUN")"}
    ;;
ab)
    if [ -n "${REF:-}" ]; then
        "$program" ab "$@" "--ref=$REF" -- ${OLD:+"$OLD"} ${NEW:+"$NEW"}
    else
        "$program" ab "$@" -- "${OLD:?name two solvers with OLD= and NEW=, or a revision with REF=}" \
            "${NEW:?name the new solver with NEW=}"
    fi
    ;;
plots)
    run=${RUN:-$(newest_run)}
    "$program" report -- "$(folder "${run:-reference}")"
    ;;
compare)
    "$program" compare "$@" -- "$(folder "${OLD:?name the earlier run with OLD=}")" \
        "$(folder "${NEW:?name the later run with NEW=}")"
    ;;
esac
