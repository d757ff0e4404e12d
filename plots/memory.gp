# Time against peak heap on one workload.
# data.tsv: label, bytes, ns; a row of nan follows each variant.
load 'common.gp'
# A log axis has no place for a solver without heap.
least_bytes = 10
heap(bytes) = bytes < least_bytes ? least_bytes : bytes
stats 'data.tsv' using (heap(column('bytes'))) name 'X' nooutput
stats 'data.tsv' using 'ns' name 'Y' nooutput

eval canvas(larger(440, 110 + 24 * labels))
eval margins(92, key_width, 46, 58)
eval show_heading
eval side_key
tic_text(v) = (v == least_bytes ? '≤' : '') . sprintf('%g ', scaled(v)) . \
    word('B kB MB GB', unit(v))
call 'log_axis.gp' 'x' (X_min / 1.4) (X_max * 1.4)
tic_text(v) = sprintf('%g ', scaled(v)) . word('ns µs ms s', unit(v))
call 'log_axis.gp' 'y' (Y_min / 1.4) (Y_max * 1.4)
set xlabel 'peak heap (log scale)'
set ylabel 'time per solve (log scale)'

plot for [i = 1:labels] 'data.tsv' using (heap(column('bytes'))):(of(i, 'ns')) with points \
    linestyle i linewidth 1.5 pointsize (role[i] eq 'factorial' ? 0.7 : 1.2) title label[i]
