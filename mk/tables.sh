#!/bin/sh
# Usage: tables.sh PAGE. Prints the page with its tables made anew from the reference run. A table
# stands between `<!-- table NAME [PUZZLE] -->` and `<!-- end -->`, and table_NAME below prints it.
# shellcheck disable=SC2016 # awk's fields, and Markdown's code
set -eu
export LC_ALL=C
plots=$(dirname "$0")/../plots/reference
results=$(dirname "$0")/../results/reference

# Usage: rows PROGRAM FILE... No field that is read here holds a comma or follows one that does.
rows() {
    program=$1
    shift
    awk -F, -v puzzle="$puzzle" '
        function get(name) {
            if (!(name in column)) { print FILENAME " has no column " name >"/dev/stderr"; exit 1 }
            return $column[name]
        }
        function digits(x) {
            if (x == "") { print FILENAME " lacks a figure on line " FNR >"/dev/stderr"; exit 1 }
            return sprintf(x >= 99.95 ? "%.0f" : x >= 9.995 ? "%.1f" : x >= 0.0995 ? "%.2f" : "%.4f",
                           x >= 1000 ? sprintf("%.2e", x) : x)
        }
        function doubt() { return get("verdict") ~ /^(faster|slower)$/ ? "" : "≈" }
        function estimate(name) {
            return digits(get(name)) " (" digits(get(name "_low")) "–" digits(get(name "_high")) ")"
        }
        function change() { return "`" get("from") "` → `" get("to") "`" }
        function workload() { return "`" get("puzzle") "` `" get("family") "`, n=" get("size") }
        function remember(list, key) { if (!(("is", key) in list)) list[list["is", key] = ++list[0]] = key }
        function is_swept() { return get("family") == "random" && get("density") != 0.1 }
        FNR == 1 { split("", column); for (i = 1; i <= NF; i++) column[$i] = i; next }
        puzzle != "" && get("puzzle") != puzzle { next }
        FILENAME !~ /sides/ && (get("build") != "" || (FILENAME !~ /workloads/ && is_swept())) { next }
        "interaction_with" in column && get("interaction_with") != "" { next }
    '"$program" "$@"
}

table_answer() {
    sed -n '/^## Which choice matters/,/^## Why/p' "$plots/report.md" | grep '^|'
}

# The four choices of the factorial.
table_headline() {
    table_answer | grep -E '^\| (speed of|---|.* vs (a distance array|a bitset|an array per field)|A linear index on a copy) '
}

table_machine() {
    sed -n '/^### Machine/,/^### Method/p' "$plots/report.md" | grep -E '^- \*\*(CPU|Memory|Back end|Plan):'
}

table_choices() {
    echo '| Switch | n=20 | n=1000 | n=4000 | `early`, n=1000 | Instructions | L1 misses | Branch misses |'
    echo '|---|--:|--:|--:|--:|--:|--:|--:|'
    rows '
        function both(name) { return digits(get(name "_per_cell_from")) " → " digits(get(name "_per_cell_to")) }
        { remember(changes, change()); cell[change(), get("family"), get("size")] = doubt() estimate("speedup") }
        get("family") == "random" && get("size") == 1000 {
            counts[change()] = both("instructions") " | " both("simulated_l1_misses") " | " both("simulated_branch_misses")
        }
        END {
            for (i = 1; i <= changes[0]; i++) {
                c = changes[i]
                print "| " c " | " cell[c, "random", 20] " | " cell[c, "random", 1000] " | " \
                    cell[c, "random", 4000] " | " cell[c, "early", 1000] " | " counts[c] " |"
            }
        }' "$plots/effects.csv"
}

table_holds() {
    echo '| Puzzle | Switch | Workloads | Sign changes with the layout | Builds | Their range |'
    echo '|---|---|--:|--:|--:|--:|'
    rows '
        function score(side, key) {
            return (tally[side, key, "faster"] + 0) " : " (tally[side, key, "slower"] + 0) " of " tally[side, key]
        }
        get("factor") == "" { next }
        {
            key = "`" get("puzzle") "` | " change()
            side = FILENAME ~ /sides/ ? "builds" : "workloads"
            remember(keys, key); tally[side, key]++; tally[side, key, get("verdict")]++
            if (side == "workloads") { signs[key] += get("changes_sign") == "yes"; next }
            if (!(key in least) || get("speedup") < least[key]) least[key] = get("speedup")
            if (!(key in most) || get("speedup") > most[key]) most[key] = get("speedup")
        }
        END {
            for (i = 1; i <= keys[0]; i++)
                print "| " keys[i] " | " score("workloads", keys[i]) " | " signs[keys[i]] " | " \
                    score("builds", keys[i]) " | " digits(least[keys[i]]) "–" digits(most[keys[i]]) " |"
        }' "$plots/effects.csv" "$plots/sides.csv"
}

# For each choice whose sign changes anywhere, the workload on which its layouts lie farthest apart.
table_layouts() {
    echo '| Switch | Workload | +0 bytes | +16 | +32 | +48 | Average |'
    echo '|---|---|--:|--:|--:|--:|--:|'
    rows '
        get("changes_sign") == "yes" {
            least = most = get("speedup_layout_0"); line = ""
            for (padding = 0; padding < 64; padding += 16) {
                x = get("speedup_layout_" padding); line = line digits(x) " | "
                least = x < least ? x : least; most = x > most ? x : most
            }
            remember(changes, change())
            if (most / least > widest[change()]) {
                widest[change()] = most / least
                row[change()] = "| " change() " | " workload() " | " line doubt() estimate("speedup") " |"
            }
        }
        END { for (i = 1; i <= changes[0]; i++) print row[changes[i]] }' "$plots/effects.csv"
}

table_growth() {
    echo '| Puzzle | `editorial` | `tuned` |'
    echo '|---|--:|--:|'
    rows '
        get("family") == "random" && get("variant") == "editorial" { textbook = estimate("exponent") }
        get("family") == "random" && get("variant") == "tuned" {
            print "| `" get("puzzle") "` | " textbook " | " estimate("exponent") " |"
        }' "$plots/growth.csv"
}

table_solvable() {
    rows '
        get("family") == "random" && get("size") == 100 && get("density") <= 0.3 {
            printf "%s %.0f%%\n", 100 * get("density"), 100 * get("solvable_share")
        }' "$results/workloads.csv" | sort -n | awk '
        { top = top " " $1 "% |"; rule = rule "--:|"; shares = shares " " $2 " |" }
        END { print "| Cells blocked |" top; print "|---|" rule; print "| Boards with a path |" shares }'
}

table_steps() {
    rows '
        FILENAME ~ /counts/ {
            if (get("family") == "random" && get("size") == 1000)
                counts[get("variant")] = digits(get("instructions_per_cell")) " | " \
                    digits(get("simulated_branch_misses_per_cell"))
            next
        }
        get("size") == 1000 { remember(families, get("family")); speedup[get("variant"), get("family")] = get("speedup") }
        get("size") == 1000 && (get("role") ~ /^(block|tuned)$/ || get("variant") ~ /^(editorial|rowdp|read)$/) {
            remember(variants, get("variant"))
        }
        END {
            for (j = 1; j <= families[0]; j++) {
                f = families[j]; top = top " `" f "` |"; rule = rule "--:|"
                reads = reads " " digits(speedup["read", f] / speedup["tuned", f]) " |"
            }
            print "| Variant |" top " Instructions | Branch misses |"; print "|---|" rule "--:|--:|"
            for (i = 1; i <= variants[0]; i++) {
                line = "| `" variants[i] "` |"
                for (j = 1; j <= families[0]; j++) line = line " " digits(speedup[variants[i], families[j]]) "x |"
                print line " " counts[variants[i]] " |"
            }
            print "| The time of `tuned`, in reads |" reads " | |"
        }' "$plots/summary.csv" "$results/counts.csv"
}

table_process() {
    echo '| Puzzle | `editorial` | `tuned` | Start and parse alone | Speed-up of the process |'
    echo '|---|--:|--:|--:|--:|'
    rows '
        get("process_seconds") != "" { remember(puzzles, get("puzzle")); ms[get("puzzle"), get("variant")] = 1000 * get("process_seconds") }
        END {
            for (i = 1; i <= puzzles[0]; i++) {
                p = puzzles[i]
                print "| `" p "` | " digits(ms[p, "editorial"]) " ms | " digits(ms[p, "tuned"]) " ms | " \
                    digits(ms[p, "read"]) " ms | " sprintf("%.1f", ms[p, "editorial"] / ms[p, "tuned"]) "x |"
            }
        }' "$plots/summary.csv"
}

table_sizes() {
    echo '| Puzzle | Family | n=20 | n=100 | n=300 | n=4000 |'
    echo '|---|---|--:|--:|--:|--:|'
    rows '
        get("variant") == "tuned" {
            key = "`" get("puzzle") "` | `" get("family") "`"
            remember(keys, key); cell[key, get("size")] = digits(get("speedup")) "x"
        }
        END {
            for (i = 1; i <= keys[0]; i++)
                print "| " keys[i] " | " cell[keys[i], 20] " | " cell[keys[i], 100] " | " \
                    cell[keys[i], 300] " | " cell[keys[i], 4000] " |"
        }' "$plots/summary.csv"
}

table_heap() {
    echo '| Puzzle | `editorial` | `tuned`, at least | `tuned`, at most |'
    echo '|---|--:|--:|--:|'
    rows '
        get("size") == 1000 {
            remember(puzzles, get("puzzle"))
            key = get("puzzle") SUBSEP get("variant"); bytes = get("peak_bytes") / get("size") ^ 2
            if (!(key in least) || bytes < least[key]) least[key] = bytes
            if (!(key in most) || bytes > most[key]) most[key] = bytes
        }
        END {
            for (i = 1; i <= puzzles[0]; i++) {
                p = puzzles[i]
                print "| `" p "` | " digits(most[p, "editorial"]) " | " digits(least[p, "tuned"]) " | " \
                    digits(most[p, "tuned"]) " |"
            }
        }' "$results/counts.csv"
}

name=
while IFS= read -r line; do
    case $line in
    '<!-- table '*' -->')
        printf '%s\n\n' "$line"
        words=${line#'<!-- table '}
        name=${words%% *}
        puzzle=${words#"$name "}
        puzzle=${puzzle%-->}
        puzzle=${puzzle% }
        "table_$name"
        ;;
    '<!-- end -->')
        printf '\n%s\n' "$line"
        name=
        ;;
    *) [ -n "$name" ] || printf '%s\n' "$line" ;;
    esac
done <"$1"
[ -z "$name" ] || { echo "$1: the table '$name' has no <!-- end -->" >&2 && exit 1; }
