#!/bin/sh
# takes about 70 s
# It sleeps for nearly all of that.
. tests/languages/lib.sh
cp -r "$root/tests/languages/slow_start" class
sed 's/^class Solution {/& static { try { Thread.sleep(11000); } catch (InterruptedException e) { } }/' \
    "$examples/my_ladders.java" >class/static.java
check "solutions that are slow to start" exits 1 snakebench verify --solver class --csv
for name in wrong no_zigzag; do
    check "$name is wrong on a 2x2 board" grep -qE "_$name.py,wrong,.* on \[\[[^],]*,[^],]*\]," out
done
check "a static block may outlast the limit of a call" has out static.java,right
