# Time against peak heap on one workload.
# data.tsv: label, x (bytes), y (ns), low, high; a row of nan follows each variant.
load 'common.gp'
# A log axis has no place for a variant without heap.
least_bytes = 10
heap(bytes) = bytes < least_bytes ? least_bytes : bytes
stats 'data.tsv' using (heap(column('x'))) name 'X' nooutput
stats 'data.tsv' using 'low' name 'LOW' nooutput
stats 'data.tsv' using 'high' name 'HIGH' nooutput

do for [i = 1:labels] {
    set style line i linewidth 1.4 pointsize (is_minor(i) ? 0.6 : 0.9)
}
eval canvas(460)
eval margins(92, key_width, 46, 58)
eval show_heading
eval side_key(1)
unset arrow
tic_text(v) = (v == least_bytes ? '≤' : '') . sprintf('%g ', scaled(v)) . \
    word('B kB MB GB', unit(v))
call 'log_axis.gp' 'x' (X_min / 1.4) (X_max * 1.4)
tic_text(v) = sprintf('%g ', scaled(v)) . word('ns µs ms s', unit(v))
call 'log_axis.gp' 'y' (LOW_min / 1.3) (HIGH_max * 1.3)
set xlabel 'peak heap (log scale)'
set ylabel 'time per ' . call_word . ' (log scale)'

plot for [i = labels:1:-1] 'data.tsv' using (heap(column('x'))):@interval, \
    for [i = labels:1:-1] '' using (heap(column('x'))):(of(i, 'y')) with points linestyle i
