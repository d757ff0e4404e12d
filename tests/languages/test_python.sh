#!/bin/sh
# takes about 25 s
. tests/languages/lib.sh
# plant STATEMENT: the example, with this as its line 5.
plant() { sed "4a\\        $1" "$examples/my_ladders.py" >planted.py; }

from_windows "$examples/my_ladders.py" >"it's mine.py"
check "the judge's imports, a byte-order mark and CRLF" right "it's mine.py"
check "prints, deep recursion, a ruined board and a main" right "$untidy.py"
sed '/^class/d; s/^    //; s/self, //' "$examples/my_ladders.py" >function.py
check "a function without a class" right function.py
cat - "$examples/my_ladders.py" >abstract.py <<'END'
import abc
class Base(abc.ABC):
    @abc.abstractmethod
    def snakesAndLadders(self, board): ...
END
sed -i 's/class Solution/class Search(Base)/; s/ range(/ xrange(/' abstract.py
echo 'print(int(input()))' >>abstract.py
check "an abstract class, xrange, and a driver that wants input" right abstract.py
plant 'return LATER'
printf 'assert Solution().snakesAndLadders([[-1]]) == 0\nLATER = 0\n' >>planted.py
check "a driver that fails leaves the verdict to the boards" wrong planted.py "raised NameError at line 5"
check "and is named" has out "At its top level it raised NameError"

sed 's/size - 1 - along if row % 2 else along/along/' "$examples/my_ladders.py" >planted.py
check "a wrong answer" wrong planted.py "but planted answered"
check "is shrunk" shrunk_to 4 2
plant 'size < 7 or max(map(max, board)) < 0 or board[size]'
check "an exception" wrong planted.py "planted raised IndexError at line 5"
check "has its text" has out "IndexError: list index out of range"
check "and the user's file" has out 'File "planted.py", line 5, in snakesAndLadders'
check "but not the adapter" lacks out python.py
check "and is shrunk" shrunk_to 7 1
plant 'sys.exit(0)'
check "sys.exit" wrong planted.py "raised SystemExit at line 5"
plant 'while True: print("more")'
check "an endless loop" wrong planted.py "gave no answer within 2 s"
for value in None 1.0 True "'1'"; do
    plant "return $value"
    check "returning $value" wrong planted.py "returned $value, which is not an integer"
done
plant 'return 2**32 + 1'
check "an answer is not cut to 32 bits" wrong planted.py "answered 4294967297"
sed 's/) -> int:/, rolls={}) -> int:/; s/rolls = {1: 0}/rolls[1] = 0/' "$examples/my_ladders.py" >planted.py
check "state that outlives a call" wrong planted.py "right in a fresh process"

plant 'print "old"'
check "a syntax error" refused planted.py 'File "planted.py", line 5'
{ echo 'import no_such_library' && cat "$examples/my_ladders.py"; } >planted.py
check "a missing library" refused planted.py "No module named 'no_such_library'"
printf '# snakesAndLadders(board)\ntext = "minimumMoves(grid)"\n' >planted.py
check "names in comments and strings are no solution" refused planted.py "must define one of"
