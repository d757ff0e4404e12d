#!/bin/sh
# runs alone
# Python must fill its deep stack within the time limit of one call, which a shared core may not allow.
. tests/languages/lib.sh

sed '4a\        self.snakesAndLadders(board)' "$examples/my_ladders.py" >planted.py
check "endless recursion" wrong planted.py "raised RecursionError at line 5"
