#!/bin/sh
# takes about 25 s
. tests/languages/lib.sh
# plant STATEMENT: the example, with this as its line 5.
plant() { sed "4a\\        $1" "$examples/my_ladders.java" >planted.java; }

from_windows "$examples/my_ladders.java" | sed 's/^class Solution/public class Other/; s/public int/private static int/' >"it's mine.java"
check "the judge's imports, a static method of a public class, and CRLF" right "it's mine.java"
check "a package, an inner class, Pair, prints, deep recursion and a main" right "$untidy.java"
sed 's/^class Solution/interface Search { int snakesAndLadders(int[][] board); AtomicInteger CALLS = null; }\nclass Plain implements Search/' \
    "$examples/my_ladders.java" >interface.java
check "a class behind an interface" right interface.java

sed 's/row % 2 == 1 ? size - 1 - along : along/along/' "$examples/my_ladders.java" >planted.java
check "a wrong answer" wrong planted.java "but planted answered"
check "is shrunk" shrunk_to 4 2
plant 'if (size > 6 && Arrays.stream(board).flatMapToInt(Arrays::stream).anyMatch(end -> end > 0)) return List.of(1).get(size);'
check "an exception" wrong planted.java "planted threw IndexOutOfBoundsException at line 5"
check "has its text" has out "java.lang.IndexOutOfBoundsException: Index: 7"
check "and the user's file" has out "at Solution.snakesAndLadders(planted.java:5)"
check "but not the adapter" lacks out Host
check "and is shrunk" shrunk_to 7 1
plant 'System.exit(0);'
check "System.exit" wrong planted.java "exited with status 0"
plant 'snakesAndLadders(board);'
check "endless recursion" wrong planted.java "threw StackOverflowError at line 5"

plant 'int count = "many";'
check "an error of the compiler" refused planted.java "planted.java:5: incompatible types"
sed 's/public int/public double/' "$examples/my_ladders.java" >planted.java
check "a wrong return type" refused planted.java "no class with a method int snakesAndLadders(int[][])"
