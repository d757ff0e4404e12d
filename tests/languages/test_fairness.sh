#!/bin/sh
# takes about 50 s
# What the site accepts is right, `wrong` is a wrong answer, and our own trouble is not the solution's.
. tests/languages/lib.sh
cp -r "$root/tests/languages/submitted" class
python=$examples/my_ladders.py
sed '4a\        import no_such_module' "$python" >class/import_in_function.py
{ cat "$python" && echo 'import os; os._exit(0)'; } >class/hard_exit.py
sed 's/size - 1 - along if row % 2 else along/int(along \/ 1)/' "$python" >class/divides.py
{ echo 'import org.no.such.Library;' && cat "$examples/my_ladders.java"; } >class/library.java
sed '4a\        system.out.println();' "$examples/my_ladders.java" >class/misspelt.java
{ echo '#include <no/such.h>' && cat "$examples/my_ladders.c"; } >class/header.c
sed '4a\    if (/WeakMap|PrivateField/.test(String(class { #one = 1; get = () => this.#one; }))) return 0;' \
    "$examples/my_rotations.ts" >private.ts
printf 'import lodash from "lodash";\nconst one = lodash.sum([1]);\n' | cat - private.ts >class/imports.ts

check "a class, with options for the runtimes in the environment" exits 1 env JAVA_TOOL_OPTIONS=-XX:+UseG1GC \
    JDK_JAVA_OPTIONS=-Xnone _JAVA_OPTIONS=-Xmx1k NODE_OPTIONS=--none "$SNAKEBENCH" verify --solver class --csv
while read -r file verdict; do
    check "$file: $verdict" grep -q ",$file,$verdict" out
done <<'END'
deque_from_array.js right
heap_compare_option.js right
heap_from_array.js right
heap_initial_values.js right
lodash_global.js right
judge_sortedlist.py right
driver_exits.js right
hard_exit.py right
signal_at_top.py right
inherited.java right
imports.ts right
junit_class/Solution.java right
junit_class/SolutionTest.java skipped
require_in_function.js refused.*no-such-queue
import_in_function.py refused.*no_such_module
library.java refused.*org.no.such
header.c refused.*no/such.h
python2_division.py refused.*Python 2.*a//b
divides.py wrong
misspelt.java "does not compile
END

low_stack() { prlimit --stack=8388608 "$SNAKEBENCH" verify --solver "$untidy.py"; }
check "deep recursion under a hard limit on the stack" exits 0 low_stack

copy_program bare && rm -rf bare/share/snakebench/libraries/node_modules
check "without the libraries, the command is named" stops 2 "npm ci --prefix $(pwd -P)/bare/share/snakebench/libraries" \
    bare/bin/snakebench verify --solver class/lodash_global.js

# with_java LINE COMMAND...: `java` is a script that runs this line, and then the real one.
with_java() {
    mkdir -p tools
    printf '#!/bin/sh\n%s\nexec "%s" "$@"\n' "$1" "$(command -v java)" >tools/java && chmod +x tools/java
    shift
    PATH="$scratch/tools:$PATH" "$@"
}
for stage in --version Compile.java snakebench.Host; do
    check "a runtime that fails at $stage is our failure" with_java "case \"\$*\" in *$stage*) echo no heap; exit 1 ;; esac" \
        stops 1 "snakebench: java exited with status 1: no heap" "$SNAKEBENCH" verify --solver class/inherited.java
done
# Each block outlives the young generation, and 1.6 GB of them become garbage.
sed 's/^class Solution {/& static int calls; static byte[] block;/; 4a\        if (calls++ < 40) block = new byte[40 << 20];' \
    "$examples/my_ladders.java" >garbage.java
# shellcheck disable=SC2016
check "Java on a machine with 256 GB" with_java 'set -- -XX:MaxRAM=256g "$@"' right garbage.java

timed() { snakebench bench --solver "$1" --variant tuned --family random --size 21 --rounds 2 --only solve --out "$2"; }
check "a frozen clock" exits 0 timed class/frozen_clock.py frozen
# shellcheck disable=SC2016
check "is timed truly" awk -F, '$2 == "frozen_clock" && $8 > 1000 { found = 1 } END { exit !found }' frozen/timings.csv
# forged NAME STEP: the adapter's own clock moves by so many nanoseconds, whatever a call takes.
forged() {
    printf 'sys.modules["__main__"].perf_counter_ns = count(0, %s).__next__\n' "$2" >"$1.py"
    cat "$python" >>"$1.py"
    exits 0 timed "$1.py" "$1" && has "$1/stops.csv" "upsets the clock" && lacks "$1/timings.csv" "$1"
}
check "a forged clock that stands stops it" forged standing 0
check "as does one that creeps" forged creeping 1
check "or races" forged racing '10**12'
