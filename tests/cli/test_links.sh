#!/bin/sh
# plain build only
# takes about 1 s
# The manual's links and tables, and the places in it that sources, scripts and messages name.
. tests/cli/lib.sh
export LC_ALL=C

# prose PAGE: the page without the text of its fenced code. Lines keep their numbers.
prose() { awk '/^ *```/ { fenced = !fenced; print "```"; next } { print fenced ? "" : $0 }' "$1"; }

# anchors PAGE: those that GitHub gives its headings. One that comes again gets a number.
anchors() {
    prose "$1" | sed -nE 's/^#+ +//p' | sed -E 's/\]\([^)]*\)//g; s/[^A-Za-z0-9 _-]//g; s/ /-/g' |
        awk '{ name = tolower($0); again = seen[name]++; print name (again ? "-" again : "") }'
}

# targets PAGE: where its relative links and images lead, one a line.
targets() {
    # shellcheck disable=SC2016
    prose "$1" | sed 's/`[^`]*`//g' |
        grep -oE '\]\([^) ]+|^\[[^]]+\]: +[^ ]+|(src|href)="[^"]+' |
        sed -E 's/^(\]\(|\[[^]]+\]: +|(src|href)=")//' | grep -vE '^[a-z]+:'
}

# exists FILE[#ANCHOR]. Only a Markdown page has headings to look for.
exists() {
    [ -e "${1%%#*}" ] || return 1
    case $1 in
    *.md#*) anchors "${1%%#*}" | grep -qxF -- "${1#*#}" ;;
    esac
}

# Each of the next three prints a line for each fault.

# dead_links PAGE...
dead_links() {
    for page; do
        targets "$page" | while read -r target; do
            case $target in
            '#'*) exists "$page$target" ;;
            *) exists "$(dirname "$page")/$target" ;;
            esac || echo "$page: $target"
        done
    done
}

# split_tables PAGE...: a table's second line is its rule, so rows that start without one are cut off.
split_tables() {
    for page; do
        { prose "$page" && echo; } | awk -v page="$page" '
            rows == 1 && !/^ *\|[ :|-]*-[ :|-]*$/ { print page ": line " NR - 1 }
            { rows = /^ *\|/ ? rows + 1 : 0 }'
    done
}

# dead_mentions PATH...: a page that is named without a folder is in docs/ or at the top.
dead_mentions() {
    grep -rIHoE --exclude=test_links.sh --exclude='*.md' --exclude-dir=node_modules \
        '[A-Za-z0-9_./:-]+\.md#[A-Za-z0-9_-]+' "$@" | while IFS=: read -r file place; do
        case $place in
        *://*) ;;
        *) exists "$place" || exists "docs/${place##*/}" || echo "$file: $place" ;;
        esac
    done
}

mkdir docs
cat >docs/good.md <<'END'
# What `verify` tries, and why?
## Again
## Again

[Here](#what-verify-tries-and-why), [there](good.md#again-1), [up](../docs), [out](https://example.invalid/a.md#b)
and `[code](none.md)`.

| a | b |
|---|--:|
| 1 | 2 |

| c |
|---|

```sh
# Comment
| [code](none.md)
```
END
cat >docs/bad.md <<'END'
[Page](none.md), [anchor](good.md#none), [own](#again) and [code](good.md#comment).
![Figure](none.svg) <img src="none.png">

[label]: gone.md

| a | b |
|---|---|
| 1 | 2 |

| 3 | 4 |
END
echo '/* See docs/good.md#again, and good.md#again-1. */' >good.c
echo 'puts("See docs/good.md#none, or none.md#again.");' >bad.c

check 'a sound page has no dead link' prints '' dead_links docs/good.md
check 'two tables in a row are not a split one' prints '' split_tables docs/good.md
check 'sound mentions pass' prints '' dead_mentions good.c
check 'each kind of dead link is found' prints "$(printf 'docs/bad.md: %s\n' \
    none.md good.md#none '#again' good.md#comment none.svg none.png gone.md)" dead_links docs/bad.md
check 'a split table is found' prints 'docs/bad.md: line 10' split_tables docs/bad.md
check 'dead mentions are found' prints "$(printf 'bad.c: %s\n' docs/good.md#none none.md#again)" \
    dead_mentions bad.c

cd "$root" || exit 1
set -- README.md CHANGELOG.md docs/*.md
check "the manual's links are read" [ -n "$(targets README.md)" ]
check 'every link and anchor in the manual exists' prints '' dead_links "$@"
check 'no table in the manual is split by a blank line' prints '' split_tables "$@"
check 'every anchor that sources, scripts and messages name exists' prints '' \
    dead_mentions Makefile .ci bench docs gen include mk plots/*.* solvers tests
