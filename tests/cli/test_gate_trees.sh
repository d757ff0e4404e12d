#!/bin/sh
# plain build only
# takes about 15 s
# The old side of the gate is a whole checkout.
. tests/cli/gate_lib.sh

repository inner && kernel '' >k.h && commit_all .
repository outer '#include "vendor/k.h"'
git submodule -q add ../inner vendor && commit_all .
kernel "$changed" >vendor/k.h
check "a change in a submodule" catches
commit_all vendor && commit_all . && git mv vendor moved && sed -i 's/vendor/moved/' problem.c
revision=HEAD~1
check "and one that has been committed and moved since" catches --setup true
revision=

repository system '#include <k.h>'
mkdir inc && kernel '' >inc/k.h && echo 'inc export-ignore' >.gitattributes && commit_all .
kernel "$changed" >inc/k.h
check "a header behind -isystem, in a folder marked export-ignore" catches --link -isysteminc
ln -s "$PWD" ../alias && cd ../alias || exit 1
check "the same by way of a link to the repository" catches --link "-isystem$PWD/inc"

repository renamed && kernel '' >old.c && commit_all .
git mv old.c new.c && kernel "$changed" >new.c
check "a renamed source is not taken from today" stops 2 'in HEAD: --link: there is no file new.c' gate --link new.c

repository data
kernel 'static int c; if (!c) c = fgetc(fopen("setting", "r")); if (c == 49) '"$changed" >k.c
echo 0 >setting && commit_all . && echo 1 >setting
check "a file that is read at run time" catches --link k.c
sed -i "s,\"setting\",\"$PWD/setting\"," k.c && git add k.c && git -c user.name=test -c user.email=test@example.invalid commit -qm test
check "its absolute path is refused" stops 2 'use a relative path' gate --link k.c

repository early && mv problem.c .. && kernel '' >k.c && commit_all .
kernel "$changed" >k.c
problem=../problem.c
check "a problem outside the repository" catches --link k.c
problem=
mkdir bench && mv ../problem.c bench && cd bench || exit 1
check "a revision from before the problem's file" catches --link ../k.c --markdown ../../summary.md
check "says so" said "The revision has no problem.c, so it was given today's."
check "in Markdown too" has ../../summary.md "The revision has no problem.c"
cd "$scratch" && cp early/bench/problem.c . || exit 1
check "no repository at all" stops 2 'needs a git repository' gate
