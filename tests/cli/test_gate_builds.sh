#!/bin/sh
# plain build only
# takes about 15 s
# The gate on a library that has its own build.
. tests/cli/gate_lib.sh

repository built
kernel '' >k.c
printf '*.a\n*.o\n*.so\n' >.gitignore
printf 'CFLAGS = -fPIC\nall: libk.a shared/libk.so\nlibk.a: k.o\n\tar rcs $@ k.o\nshared/libk.so: k.o\n\tmkdir -p shared && cc -shared k.o -o $@\n' >Makefile
commit_all .
kernel "$changed" >k.c && make -s
state >../before
for library in libk.a k.o shared/libk.so; do
    check "an ignored $library is not shared" stops 2 "--setup" gate --link $library
done
check "nor is one that -L finds" stops 2 "--setup" gate --link '-L. -lk'
check "--setup builds each side's archive" catches --link libk.a --setup make
check "and its object, named by an absolute path" catches --link "$PWD/k.o" --setup make
export LD_LIBRARY_PATH="$PWD/shared" MAKEFLAGS=--no-builtin-rules
check "and its shared library, whatever the environment says" catches --link '-Lshared -lk' --setup make
unset LD_LIBRARY_PATH MAKEFLAGS
check "a failed set-up shows its last lines" stops 2 'in HEAD, --setup exited with status 3: 81 82' \
    gate --link libk.a --setup 'seq 99; echo late >&2; exit 3'
check "from both streams" has ../err '99 late'
check "the system's library does not stand in for an unbuilt one" stops 2 'found no library in .' gate --link 'k.c -L. -lm'
mkdir ../outside
check "a build that both sides share is refused" stops 2 'outside the repository' \
    gate --link "$scratch/outside/k.o" --setup "cc -c k.c -o $scratch/outside/k.o"
ln -s "$PWD/k.o" ../link.o
check "and so is a link into the working tree" stops 2 'leads into the working tree' gate --link ../link.o
for signal in INT KILL; do
    timeout --preserve-status -s $signal 0.5 "$SNAKEBENCH" ab --problem problem.c --ref HEAD --link libk.a --setup 'make; sleep 9' 2>/dev/null
done
check "the repository is as it was, even after a kill" [ "$(state)" = "$(cat ../before)" ]

kernel "#ifdef CHANGED
$changed;
#endif
" | sed 's/{ #/{\n#/' >k.c && commit_all . && make -s
sed -i 's/^CFLAGS =/& -DCHANGED/' Makefile
check "a change of flags counts, though make finds the old objects up to date" catches --link '-L. -lk' --setup make
git checkout -q Makefile
check "the same trees are not timed" exits 0 gate --link libk.a --setup 'git rev-parse HEAD && make'
check "and called unchanged" said 'Unchanged, byte for byte: 1 variant'
echo remark >notes
check "any other file has them timed" passes --link ../outside/k.o --markdown ../summary.md
check "a library from outside is named" said 'Both sides get the same ../outside/k.o'
check "in Markdown too" has ../summary.md 'Both sides get the same ../outside/k.o'
