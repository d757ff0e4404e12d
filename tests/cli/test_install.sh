#!/bin/sh
# plain build only
# takes about 20 s
# From the source archive and from a clone: install, delete the source, and work as an ordinary user.
. tests/cli/lib.sh
chmod 755 .
as_user() {
    if [ "$(id -u)" -eq 0 ]; then setpriv --reuid=65534 --regid=65534 --clear-groups env TMPDIR=/tmp "$@"; else "$@"; fi
}
installed_files() { find "$1" ! -type d | wc -l; }

check "make dist" exits 0 make --no-print-directory -C "$root" dist
mkdir unpacked && tar -xzf "$root/$(tail -n 1 out)" -C unpacked --strip-components=1
cp -r unpacked repository && rm repository/COMMIT
commit_all repository
git clone -q "file://$scratch/repository" cloned

# The archive takes over the objects of the build under test, and the clone those of the archive. If
# either lacked a source or a header, make would still fail.
built=build/$(readlink "$root/build/plain")
(cd "$root" && find "$built" -path "$built/tests" -prune -o -path "$built/lib" -prune -o -name '*.[od]' -print |
    tar -cf - -T -) | tar -xmf - -C unpacked

for source in unpacked cloned; do
    prefix="$scratch/$source prefix"
    check "$source: install" exits 0 make --no-print-directory -C $source -j2 install PREFIX="$prefix"
    if [ $source = cloned ]; then
        make --no-print-directory -C $source install DESTDIR="$scratch/stage" PREFIX=/usr >out
        check "DESTDIR" [ "$(installed_files stage/usr)" -eq "$(installed_files "$prefix")" ]
        check "is not in the pkg-config file" lacks stage/usr/lib/pkgconfig/snakebench.pc stage
        make --no-print-directory -C $source uninstall DESTDIR="$scratch/stage" PREFIX=/usr >out
        check "uninstall" [ "$(installed_files stage)" -eq 0 ]
        touch $source/solvers/frontier.h
        make --no-print-directory -C $source --dry-run >out
        check "a header rebuilds its users" has out solvers/ladders/factorial.c
        check "and no others" lacks out gen/tokenizer.c
        mkdir -p $source/results/mine && make --no-print-directory -C $source clean >out
        check "clean keeps results" [ "$(ls -d $source/results/mine $source/build 2>/dev/null)" = $source/results/mine ]
    fi
    [ $source = cloned ] || mv unpacked/build cloned
    rm -rf $source
    mkdir -m 777 "work-$source" && cd "work-$source" || exit 1
    cp "$root/docs/examples/my_ladders.c" . && chmod 644 my_ladders.c
    check "$source: bench --solver" exits 0 as_user "$prefix/bin/snakebench" bench --profile quick \
        --solver my_ladders.c --variant tuned --size 20 --rounds 1 --out results/first
    check "$source: report" exits 0 as_user "$prefix/bin/snakebench" report results/first
    check "$source: the report has the solver" has plots/first/report.html my_ladders
    check "$source: explain" exits 0 as_user "$prefix/bin/snakebench" explain ladders editorial --size 20
    check "$source: it has the source" has "$scratch/out" 'distance[end]'
    [ $source = unpacked ] || check "--build needs no checkout, and no home" exits 0 as_user "$prefix/bin/snakebench" \
        bench --build 'cc -O0' --puzzle ladders --variant tuned --family random --size 20 --rounds 1
    cd "$scratch" || exit 1
done

export PKG_CONFIG_PATH="$prefix/lib/pkgconfig"
# shellcheck disable=SC2016 # Markdown's fences
sed -n '/^```c$/,/^```$/p' "$root/docs/library.md" | sed '/^```/d' >example.c
check "the docs show the example as it is" cmp example.c "$root/docs/examples/library.c"
eval "cc example.c $(pkg-config --cflags --libs snakebench) -o shared"
check "the example, on the shared library" prints "3 moves: down right down" ./shared
cc example.c -I"$prefix/include" "$prefix/lib/libsnakebench.a" -o static
check "and on the static one" prints "3 moves: down right down" ./static
{ nm -g --defined-only "$prefix/lib/libsnakebench.a"; nm -D --defined-only "$prefix/lib/libsnakebench.so"; } |
    awk 'NF == 3 { print $3 }' >exported
check "only prefixed names are exported" [ "$(cut -c1-11 exported | sort -u)" = snakebench_ ]
check "the man page is installed" [ -s "$prefix/share/man/man1/snakebench.1" ]
