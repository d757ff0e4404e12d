#!/bin/sh
# plain build only
# takes about 15 s
# Other people's machines: tools that are old, broken or missing, and unusual limits and signals.
. tests/cli/lib.sh
mkdir tools temporary
export TMPDIR="$scratch/temporary"
hyperfine=$(command -v hyperfine) valgrind=$(command -v valgrind)
tool() { printf '#!/bin/sh\n%s\n' "$2" >"tools/$1" && chmod +x "tools/$1"; }
# study RUN: the recipe of `make bench`, on a plan with every kind of measurement.
mkdir build && ln -s "$SNAKEBENCH" build/snakebench
study() {
    env PATH="$scratch/tools:$PATH" RUN="$1" sh "$root/mk/study.sh" bench --puzzle ladders \
        --variant tuned --family random --size 300 --rounds 1
}
is_empty() { [ -z "$(ls -A "$1")" ]; }

exits 0 snakebench --version
check '--version names the compiler and its flags' grep -q '^Built by .* with .*-O' out

tool valgrind 'echo "vex amd64->IR: unhandled instruction bytes: 0x62" >&2; exit 1'
tool hyperfine 'echo "no /home/someone/lib" >&2; exit 127'
check 'broken tools do not cost the study' exits 0 study broken
check 'whose start names the compiler' grep -q '^Solvers are built by ' err
check 'the terminal says why' has err 'Skipping the counts: valgrind cannot run some instructions'
check 'and so does the report' has plots/broken/report.md 'The whole-process times were skipped:'
check 'which is not partial' lacks plots/broken/report.md partial
check 'no path is stored' lacks results/broken/run.json someone

tool hyperfine "case \"\$*\" in --version) echo hyperfine 1.12.0; exit;; *-N\ * | *runs=1*) exit 2;; esac
exec '$hyperfine' \"\$@\""
tool valgrind "[ \$1 = --version ] && exit; [ -e '$scratch/probed' ] && { echo worn out >&2; exit 1; }
env >'$scratch/probed'; ulimit -n >'$scratch/files'; exec '$valgrind' \"\$@\""
export GLIBC_TUNABLES=glibc.malloc.check=0 DEBUGINFOD_URLS="file://$scratch/none"
prlimit --pid $$ --nofile="$(prlimit --nofile --output HARD --noheadings --raw)":
check 'a tool that fails later gives status 1' stops 1 'worn out' study late
unset DEBUGINFOD_URLS
check 'after the answer' has out 'editorial (the textbook)'
check 'and the report on what there is' has plots/late/report.md 'This run is partial'
check 'hyperfine 1.12 is made to work' has results/late/process.csv start-and-parse
check 'tunables reach a child' has probed GLIBC_TUNABLES
check 'and are stored' has results/late/run.json GLIBC_TUNABLES=glibc.malloc.check=0
check 'servers of symbols do not' lacks probed DEBUGINFOD_URLS
check 'nor a huge limit on open files' [ "$(cat files)" -le 65536 ]
check 'other tunables are refused' stops 2 'a different environment' env -u GLIBC_TUNABLES "$SNAKEBENCH" bench --resume --out results/late
check 'the rest can be resumed' exits 0 snakebench bench --resume --out results/late
unset GLIBC_TUNABLES

core=$(sed -n 's/^Cpus_allowed_list:\s*\([0-9]*\).*/\1/p' /proc/self/status)
set -- bench --puzzle ladders --variant tuned --family random --size 20 --only solve
exits 0 taskset -c "$core" "$SNAKEBENCH" "$@" --rounds 1 --out pinned
check 'run.json counts the cores of the affinity mask' grep -q '"cores": 1,' pinned/run.json

for signal in HUP PIPE; do
    env --default-signal "$SNAKEBENCH" "$@" --solver "$root/docs/examples/my_ladders.c" --size 3000 --rounds 3 \
        --out $signal >log 2>&1 &
    eventually [ -s $signal/workloads.csv ]
    kill -s $signal $!
    wait $!
    check "SIG$signal ends the run" [ $? -ne 0 ]
    check "and leaves no scratch folder" is_empty temporary
done

cxx_of() { make -s -C "$root" CC="$1" --eval "cxx: ; @echo \$(CXX)" cxx; }
mkdir -p clang-18/bin gcc-bin
for name in clang-18/bin/clang clang-18/bin/clang++ gcc-bin/gcc-14 gcc-bin/g++-14; do
    ln -s "$(command -v cc)" "$name"
done
unset CXX
check 'clang++ is beside clang' prints "$scratch/clang-18/bin/clang++" cxx_of "$scratch/clang-18/bin/clang"
check 'g++-14 is beside gcc-14' prints "$scratch/gcc-bin/g++-14" cxx_of "$scratch/gcc-bin/gcc-14"

# make 4.4 would expand it for the first $(shell).
name="\$(shell touch '$scratch/expanded')"
check "a run's name stays text" prints "$name" make -s -C "$root" RUN="$name" --eval "name: ; @printenv RUN" name
check 'and is never run' [ ! -e expanded ]
