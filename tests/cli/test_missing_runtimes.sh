#!/bin/sh
# A machine without the runtimes of tests/languages/: its PATH has nothing on it.
. tests/cli/lib.sh
bare() { PATH="$scratch" "$SNAKEBENCH" verify --solver "$root/docs/examples/$1"; }
names() { stops 2 "from the Debian package $2" bare "$1" && [ "$(wc -l <err)" -eq 1 ]; }

check "Python" names my_ladders.py python3
check "Java" names my_ladders.java default-jdk-headless
check "JavaScript" names my_ladders.js nodejs
printf '#!/bin/sh\necho v18.0.0\n' >node && chmod +x node
check "TypeScript, with Node.js alone" names my_rotations.ts node-typescript
printf '#!/bin/sh\necho Python 3.8.10\n' >python3 && chmod +x python3
check "an old Python is named as the cause" stops 2 "needs python3 3.9 or later, and PATH has 3.8.10" bare my_ladders.py
