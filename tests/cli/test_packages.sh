#!/bin/sh
# plain build only
# mk/packages.sh, on a PATH that has stand-ins for apt-get, sudo and id, and no linters.
. tests/cli/lib.sh
mkdir bin
stand_in() { printf '#!/bin/sh\n%s\n' "$2" >"bin/$1" && chmod +x "bin/$1"; }
need() { env PATH="$scratch/bin" NO_INSTALL="$1" /bin/sh "$root/mk/packages.sh" lint; }
stand_in id 'echo 1000'
stand_in clang-tidy true

check "without apt it names what is missing" stops 1 "names: clang-format shellcheck" need 0
stand_in apt-get "echo apt-get \"\$@\" >>calls"
stand_in sudo "echo sudo >>calls; \"\$@\""
check "NO_INSTALL=1 stops" stops 1 "names: clang-format shellcheck" need 1
check "and installs nothing" [ ! -e calls ]
check "else it prints the line" stops 0 "sudo apt-get install -y" need 0
check "and runs it through sudo" prints "sudo
apt-get update
sudo
apt-get install -y --no-install-recommends clang-format shellcheck" cat calls
rm calls
stand_in clang-format true
stand_in shellcheck true
need 0
check "with nothing missing it does nothing" [ ! -e calls ]
mkdir -p broken/gsl && echo '#error' >broken/gsl/gsl_cdf.h
check "plain make names a missing library" stops 2 "names: libgsl-dev" \
    make -C "$root" OUT="$scratch/built" CPPFLAGS="-I$scratch/broken" "$scratch/built/bench/harness/support/arena.o"
exits 0 make -C "$root" help
check "make help" has out "make bench"
