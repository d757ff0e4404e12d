#!/bin/sh
# takes about 15 s
. tests/languages/lib.sh
# plant STATEMENT: the example, with this as its line 7.
plant() { sed "6a\\    $1" "$examples/my_ladders.js" >planted.js; }

from_windows "$examples/my_ladders.js" | sed 's/const rolls/rolls/' >"it's mine.js"
check "an undeclared variable, a byte-order mark and CRLF" right "it's mine.js"
check "an arrow function, Queue, prints, deep recursion and a timer" right "$untidy.js"
sed 's/^var snakesAndLadders = function/import "fs";\nexport default function snakesAndLadders/' "$examples/my_ladders.js" >module.js
check "import and export" right module.js
sed 's/^var /exports./' "$examples/my_ladders.js" >exports.js
check "exports" right exports.js
printf '#!/usr/bin/env node\n/*\nexport it later\n*/\nconst { Queue } = require("@datastructures-js/queue");\n' >static.js
sed 's/^var snakesAndLadders = function/loose = 1;\nclass Solution { static snakesAndLadders/; $s/;/}/' \
    "$examples/my_ladders.js" >>static.js
echo 'describe("it", () => {});' >>static.js
check "a static method, Queue's package, export in a comment, and a test driver" right static.js
plant 'undeclared = 1;'
sed -i '5s/^/"use strict"; /; $a\require("assert").ok(false);' planted.js
check "strict code stays strict" wrong planted.js "threw ReferenceError at line 7"
check "and a driver that fails is named" has out "At its top level it threw AssertionError"
{ cat "$examples/my_ladders.js" && echo 'require("no-such-library");'; } >planted.js
check "a missing library" refused planted.js "Cannot find module 'no-such-library'"
cat >queues.js <<'END'
import { deepEqual } from 'assert';
import { MinPriorityQueue } from '@datastructures-js/priority-queue';
function check() {
    const values = Array.from({ length: 41 }, (_, index) => index * 17 % 23);
    const sorted = [...values].sort((one, other) => one - other);
    const drain = queue => values.map(value => queue.push(value)).map(() => queue.pop());
    deepEqual(drain(new MinPriorityQueue()), sorted);
    deepEqual(drain(new MaxPriorityQueue(value => -value)), sorted);
    const deque = new Deque([1]).pushFront(0).pushBack(2);
    deepEqual([deque.popBack(), deque.popFront(), deque.popFront(), deque.popBack()], [2, 0, 1, null]);
}
END
sed '6a\    if (size === 2) check();' "$examples/my_ladders.js" >>queues.js
check "the judge's other queues" right queues.js

sed 's/row % 2 ? size - 1 - along : along/along/' "$examples/my_ladders.js" >planted.js
check "a wrong answer" wrong planted.js "but planted answered"
check "is shrunk" shrunk_to 4 2
plant 'if (size > 6 && board.flat().some(end => end > 0)) return board[size][0];'
check "an exception" wrong planted.js "planted threw TypeError at line 7"
check "has its text" has out "TypeError: Cannot read properties of undefined"
check "and the user's file" has out "(planted.js:7:"
check "but not the adapter" lacks out node.cjs
check "and is shrunk" shrunk_to 7 1
plant 'process.exit(0);'
check "process.exit" wrong planted.js "exited with status 0"
plant 'snakesAndLadders(board);'
check "endless recursion" wrong planted.js "threw RangeError at line"
for value in undefined Infinity "'1'"; do
    plant "return $value;"
    check "returning $value" wrong planted.js "returned $value, which is not an integer"
done
plant 'let let = 1;'
check "a syntax error" refused planted.js "planted.js:7"

sed 's/^function/export function/; s/const size =/const size: string =/' "$examples/my_rotations.ts" >exported.ts
check "TypeScript, with export, and whatever its types" right exported.ts
sed '4a\    grid[size][0] = 1;' "$examples/my_rotations.ts" >planted.ts
check "its exception has its own line" wrong planted.ts "planted threw TypeError at line 5"
check "and file" has out "(planted.ts:5:"
sed '4a\    const = 1;' "$examples/my_rotations.ts" >planted.ts
check "so has its syntax error" refused planted.ts "planted.ts(5,"
