#!/bin/sh
# plain build only
# takes about 10 s
# `verify` is as strict as the judge, and says where the fault is.
. tests/cli/lib.sh
shorten_prelude

# planted CODE: the example, with CODE as the first line of its function.
planted() { sed "s/^int snakesAndLadders.*/&\n$1;/" "$root/docs/examples/my_ladders.c" >mine.c; }
line=$(($(grep -n '^int snakesAndLadders' "$root/docs/examples/my_ladders.c" | cut -d: -f1) + 1))
# refuted CODE TEXT
refuted() {
    planted "$1" && exits 1 snakebench verify --solver mine.c && has out "$2 at mine.c:$line." &&
        has out '[[-1,-1],[-1,-1]]'
}

check "past the board" refuted 'volatile int x = board[0][boardSize]' "(heap-buffer-overflow)"
check "past the stack" refuted 'volatile int few[2]; few[boardSize] = 1' "(stack-buffer-overflow)"
check "its variable is named" has out "'few'"
check "past a global" refuted 'static volatile int few[2]; few[boardSize] = 1' "(global-buffer-overflow)"
check "after free" refuted 'int *volatile p = malloc(8); free(p); *p = 1' "(heap-use-after-free)"
check "with the place of the free" has out "It was freed at mine.c:$line."
check "a null pointer" refuted 'int *volatile p = 0; *p = 1' "(SEGV)"
check "an assertion" refuted 'assert(boardSize > 2)' "crashed (Aborted)"
check "has its text" grep -q "Assertion .boardSize > 2' failed" out

planted 'volatile int x = board[0][boardSize]'
check "bench is as strict" exits 1 snakebench bench --solver mine.c --out no
check "the environment cannot turn it off" exits 1 \
    env ASAN_OPTIONS=poison_heap=0:log_path=log "$SNAKEBENCH" verify --solver mine.c
lacking=$(echo 'int main(void) {}' | clang -fsanitize=address -x c - 2>/dev/null || echo "clang has no sanitizer")
check_unless "$lacking" "clang finds it too" exits 1 snakebench bench --build 'clang -O0' --solver mine.c --out no
check_unless "$lacking" "and its line" has out "at mine.c:$line."

# Under the sanitizer it is right up to n=20. Timing is on n=21, and must be without.
planted 'void *volatile lost = malloc(9);\n#ifdef __SANITIZE_ADDRESS__\nif (boardSize > 20) abort();\n#endif\n'
check "a leak is allowed" exits 0 snakebench bench --variant tuned --family random --size 21 --rounds 1 \
    --solver mine.c --out leak
check "timing is unsanitized" has leak/timings.csv ",mine,random,21,"
check "and nothing is held against it" has leak/solvers.csv "ladders,mine,mine.c,right,"
check "memory was checked" lacks err "not checked"

cat >throws.cpp <<'END'
struct Solution {
    int snakesAndLadders(vector<vector<int>> &board) {
        throw runtime_error("no idea");
    }
};
END
check "an exception" exits 1 snakebench verify --solver throws.cpp
check "has its line" has out "at throws.cpp:3."
check "and its text" has out "no idea"

printf '#!/bin/sh\ncase "$*" in *-fsanitize*) exit 1 ;; esac\nexec gcc "$@"\n' >limited-cc
chmod +x limited-cc
unchecked() {
    snakebench bench --build "$scratch/limited-cc $shared_flags" --variant tuned --family random --size 10 \
        --rounds 1 --solver mine.c --out "$1"
}
planted ''
check "a missing sanitizer is said" stops 0 "memory was not checked: it cannot be built with AddressSanitizer" unchecked missing
check "and stored" has missing/solvers.csv 'right,"memory was not checked'
planted 'assert(boardSize > 2)'
check "an assertion needs none" exits 1 unchecked no
check "for its text" grep -q "mine.c:$line: .*boardSize > 2' failed" out
planted ''
check "nor can one start in little address space" exits 0 \
    prlimit --as=$((2 << 30)) "$SNAKEBENCH" verify --solver mine.c
check "which is said" has out "memory was not checked: AddressSanitizer cannot start"
