#!/bin/sh
# takes about 12 s
# `ab --command`, alone and as a gate. A slowdown is a sleep of 0.1 s, which is slow on any machine.
# shellcheck disable=SC2016 # commands are passed, and named, as text
. tests/cli/lib.sh
said() { has "$scratch/out" "$1"; }

# pair OLD NEW OPTION...: briefly, and no time fails it unless the options set a threshold.
pair() {
    pair_old=$1 pair_new=$2
    shift 2
    snakebench ab --command "$pair_old" --command "$pair_new" --seconds 0.01 --threshold 100000 "$@"
}

check 'a slower command fails' stops 1 '`sleep 0.1` is more than 10% slower than `sleep 0`' \
    pair 'sleep 0' 'sleep 0.1' --threshold 10 --seconds 1.5 --out slow --markdown slow.md
check 'with the usual sentence' said 'times as slow as `sleep 0`'
check 'and its CPU time and memory' grep -Eq '^ *`sleep 0.1` +[0-9.]+ m?s +[0-9.]+ [^ ]*s +[0-9.]+ [KM]iB$' out
check 'it holds for these builds, once' [ "$(grep -c 'these two builds' out)" -eq 1 ]
check 'the same output is not mentioned' lacks out output
check 'the summary has the memory too' has slow.md 'peak memory'
check 'the stored run has a report' exits 0 snakebench report slow --out plots
check 'with the memory' has plots/report.md 'peak memory'
check 'and with the method that was used' has plots/report.md 'hyperfine times each command'
check 'and with no other' lacks plots/report.md 'Every answer is checked'
check 'it cannot be resumed' stops 2 'cannot be resumed' snakebench bench --resume --out slow

check 'pipes, quotes and redirections work' exits 0 pair "echo 'a' | cat >>order" 'cat; echo "b" >>order' --csv
check 'the CSV has its usual rows' grep -q '^"wall time",1,[0-9]' out
check 'the sides take turns' [ "$(uniq order | wc -l)" -ge 8 ]
export RAN="$scratch/ran"
check 'different output is no failure' exits 0 pair 'echo "<b>1"' 'touch $RAN' --out different
check 'but is told' said 'The two sides print different output.'
rm ran && snakebench report different --out plots >/dev/null
check 'the report tells it too' has plots/report.md 'print different output'
check 'and keeps a command as text' lacks plots/report.html '<b>1'
check 'also for gnuplot' [ ! -e ran ]
exits 0 pair 'echo $$' 'echo $$'
check 'output that always differs is not compared' said 'differs from run to run'
printf 'echo 1\n' >bare && chmod +x bare
check 'a script needs no #! line' exits 0 pair ./bare ./bare

peak() { sed -n 's/.*"peak_bytes": \([0-9]*\).*/\1/p' large/run.json | sed -n "$1p"; }
check 'a long output is not kept' exits 0 pair 'head -c 70000000 /dev/zero' 'dd if=/dev/zero bs=70000000 count=1' --out large
check 'the peak is that of each command' [ $(($(peak 1) < 50000000 && $(peak 2) > 70000000)) -eq 1 ]

check 'a failure is named' stops 1 '`seq 99 >&2; exit 3` exited with status 3:' pair true 'seq 99 >&2; exit 3'
check 'with its last lines' [ "$(grep -cx '1\|99' err)" -eq 1 ]
late='echo >>runs; [ "$(wc -l <runs)" -lt 3 ] || { echo worn out >&2; exit 4; }'
check 'so is one in a later run' stops 1 'exited with status 4 in a later run: worn out' pair true "$late"
check 'without the words of hyperfine' lacks err Warning
check 'and a hang' stops 1 'did not end within the 0.5 s of --timeout' pair 'echo waiting; sleep 600' true --timeout 0.5
check 'what a command leaves behind is not waited for' exits 0 pair 'sleep 600 &' true --timeout 100

check 'a hang in a process group of its own' exits 1 pair 'timeout 600 sh -c "echo \$\$ >left; exec sleep 600"' true --timeout 2
has_ended() { ! grep -qs '^State:.[RSD]' "/proc/$(cat left)/status"; }
check 'is ended too' eventually has_ended
exits 1 pair 'printf "\033[2J" >&2; exit 3' true
check 'last lines cannot steer the terminal' lacks err "$(printf '\033')"

check 'one command is too few' stops 2 'give --command twice' snakebench ab --command true
check 'and two are too many for --ref' stops 2 'once with --ref' pair true true --ref HEAD
check 'a command needs its quotes' stops 2 'whole command in quotes' snakebench ab --command sleep 1 --command true
check 'it has no sizes' stops 2 '--size does not go with --command' pair true true --size 5
check 'and no filter' stops 2 '--filter goes with --gbench' pair true true --filter x

mkdir project && cd project || exit 1
printf '#!/bin/sh\npwd\n' >tool.in
echo tool >.gitignore
commit_all .
build='cp tool.in tool && chmod +x tool'
sh -c "$build"
gate() { snakebench ab --ref HEAD --threshold 100000 --command "$@"; }
check 'a side that lacks the program names --setup' stops 2 '--setup' gate ./tool
check 'even in a pipeline' stops 2 '--setup' gate './tool | cat'
check 'and if that is silenced' stops 2 'does not find ./unbuilt' gate './unbuilt 2>/dev/null | cat'
check 'or run by another shell' stops 2 '--setup' gate "bash -c './tool | cat'"
check 'an ignored input is missed' stops 2 'does not find tool' gate 'cat tool 2>/dev/null | cat'
check 'also by its absolute path' stops 2 "does not find $(pwd -P)/tool" gate "cat $PWD/tool 2>/dev/null | cat"
check 'but not an ignored output' exits 0 gate 'cat tool.in >tool'
check 'or a program behind a cd' exits 0 gate 'cd /bin && ./true'
check 'or one that was there for the run' exits 0 gate "$build && ./tool && rm tool"
check 'or one that a variable names' exits 0 gate 'folder=/bin; $folder/true'
check 'the same trees are unchanged' exits 0 gate ./tool --setup "$build"
check 'and not timed' said 'Unchanged, byte for byte'
echo '# a comment' >>tool.in
check 'a harmless edit passes, though each side prints its folder' exits 0 gate "$PWD/tool 2>/dev/stdout" --setup "$build"
check 'after it was timed' said 'Passed: no workload'
check 'with no word of other programs' lacks "$scratch/out" 'Both sides'
exits 0 gate 'LC_ALL=C sort tool.in | cat >/dev/null'
check 'a program from outside is named' said "Both sides run the same $(command -v sort), $(command -v cat)"
exits 0 gate :
check 'and a command without a file' said 'names no file of the repository'
# shellcheck disable=SC2088
check 'the working tree is refused' stops 2 'leads into the working tree' \
    env HOME="$scratch" "$SNAKEBENCH" ab --ref HEAD --command '~/project/tool'
from_home() { env HOME="$scratch" "$SNAKEBENCH" ab --ref HEAD --setup "$build" --command "$1"; }
check 'also within a list' stops 2 'leads into the working tree' from_home 'PATH=$PATH:${HOME}/project tool'
check 'or a quoted command' stops 2 'leads into the working tree' from_home "sh -c '~/project/tool x'"
echo '"$HOME"/project/tool' >script
check 'or a script' stops 2 'by its absolute path' from_home 'sh script'
rm script
check 'and what the set-up put outside' stops 2 'has just been written' \
    gate "sh $scratch/installed" --setup "touch -d tomorrow $scratch/installed"
echo 'sleep 0.1' >>tool.in
check 'a slowdown fails the gate' stops 1 'the working tree is more than 10% slower than HEAD' \
    gate ./tool --setup "$build" --threshold 10
printf '#!/bin/sh\necho other\n' >tool.in
check 'and so does other output' stops 1 'gives other answers than HEAD' gate ./tool --setup "$build"
echo "$PWD/tool" >tool.in
check 'a script may not lead into the working tree' stops 2 'by its absolute path' gate 'sh tool.in'
