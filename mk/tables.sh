#!/bin/sh
# Usage: tables.sh PAGE. Prints the page with its tables made anew from the reference run. A table
# stands between `<!-- table NAME [PUZZLE] -->` and `<!-- end -->`, and table_NAME below prints it.
# shellcheck disable=SC2016 # awk's fields, and Markdown's code
set -eu
export LC_ALL=C
plots=$(dirname "$0")/../plots/reference
results=$(dirname "$0")/../results/reference

# Usage: rows PROGRAM FILE... A comma within quotes does not split a field.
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
        function is_resolved() { return get("verdict") ~ /^(faster|slower)$/ }
        function estimate(name) {
            return digits(get(name)) " (" digits(get(name "_low")) " to " digits(get(name "_high")) ")"
        }
        function remember(list, key) { if (!(("is", key) in list)) list[list["is", key] = ++list[0]] = key }
        function is_swept() { return get("family") == "random" && get("density") != 0.1 }
        { while (match($0, /"[^"]*"/)) { quoted = substr($0, RSTART + 1, RLENGTH - 2); gsub(/,/, ";", quoted)
                                         $0 = substr($0, 1, RSTART - 1) quoted substr($0, RSTART + RLENGTH) } }
        FNR == 1 { split("", column); for (i = 1; i <= NF; i++) column[$i] = i; next }
        puzzle != "" && get("puzzle") != puzzle { next }
        FILENAME !~ /sides/ && (get("build") != "" || (FILENAME !~ /workloads/ && is_swept())) { next }
        "interaction_with" in column && get("interaction_with") != "" { next }
    '"$program" "$@"
}

# report_table N: the Nth table of the report.
report_table() {
    awk -v wanted="$1" '/^\|/ { tables += !inside } { inside = /^\|/ } inside && tables == wanted' "$plots/report.md"
}
table_throughput() { report_table 1; }
table_gains() { report_table 2; }

table_machine() {
    sed -n '/^### The machine/,/^### The method/p' "$plots/report.md" | grep -E '^- \*\*(CPU|Memory|Back end|Plan):'
}

# choices KIND PROGRAM FILE: as `rows`, for the main or the further choices. The program gets each
# choice on each puzzle as `key`, with the level that the report names first as `ahead`.
choices() {
    wanted=$([ "$1" = main ] && echo 1 || echo 0)
    rows '
        function cell(    x, low, high) {
            x = get("speedup"); low = get("speedup_low"); high = get("speedup_high")
            if (low >= 1 / 1.02 && high <= 1.02) return "same"
            return is_resolved() ? digits(ahead == "to" ? x : 1 / x) "x" : "unclear"
        }
        FNR == NR { if (get("family") == "random") lean[get("factor")] += log(1.01 * get("speedup")); next }
        get("factor") == "" || (get("factor") ~ /^(depth|coords|visited|queue)$/) != '"$wanted"' { next }
        {
            ahead = lean[get("factor")] < 0 ? "from" : "to"; behind = ahead == "to" ? "from" : "to"
            key = "`" get(ahead) "` over `" get(behind) "` | `" get("puzzle") "`"
            remember(factors, get("factor")); remember(puzzles, get("puzzle")); keys[get("factor"), get("puzzle")] = key
        }
        '"$2"'
        END {
            for (i = 1; i <= factors[0]; i++)
                for (j = 1; j <= puzzles[0]; j++)
                    print "| " keys[factors[i], puzzles[j]] " |" line[keys[factors[i], puzzles[j]]]
        }' "$plots/effects.csv" "$3"
}

table_by_size() {
    echo '| Choice | Puzzle | n=20 | n=100 | n=300 | n=1000 | n=4000 | `early`, n=1000 |'
    echo '|---|---|--:|--:|--:|--:|--:|--:|'
    choices "$1" '
        get("family") == "random" || (get("family") == "early" && get("size") == 1000) { line[key] = line[key] " " cell() " |" }
        ' "$plots/effects.csv"
}
table_main() { table_by_size main; }
table_further() { table_by_size further; }

table_costs() {
    echo '| Choice | Puzzle | Instructions | L1 misses | Branch misses |'
    echo '|---|---|--:|--:|--:|'
    choices main '
        function both(name) { return " " digits(get(name "_per_cell_" ahead)) " against " digits(get(name "_per_cell_" behind)) " |" }
        get("family") == "random" && get("size") == 1000 {
            line[key] = both("instructions") both("simulated_l1_misses") both("simulated_branch_misses")
        }' "$plots/effects.csv"
}

table_builds() {
    echo '| Choice | Puzzle | The usual build | gcc `-O2` | gcc `-O3` | clang `-O2` | clang `-O3` |'
    echo '|---|---|--:|--:|--:|--:|--:|'
    for kind in main further; do
        choices $kind '{ line[key] = line[key] " " cell() " |" }' "$plots/sides.csv"
    done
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
            print "| The time of `tuned` over that of `read` |" reads " | |"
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
