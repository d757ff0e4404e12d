# Throughput against size on one family.
# data.tsv: label, size, throughput; a row of nan ends each variant's line.
load 'common.gp'
stats 'data.tsv' using 'size' name 'X' nooutput
stats 'data.tsv' using 'throughput' name 'Y' nooutput

eval canvas(larger(480, 110 + 24 * labels))
eval margins(92, key_width, 46, 58)
eval show_heading
eval side_key
call 'log_axis.gp' 'y' (Y_min / 1.3) (Y_max * 1.3)
tic_text(v) = sprintf('%g', v)
call 'log_axis.gp' 'x' (X_min / 1.1) (X_max * 1.1)
set xlabel 'board size n (log scale)'
set ylabel 'board cells per second (log scale)'

plot for [i = 1:labels] 'data.tsv' using 'size':(of(i, 'throughput')) \
    with linespoints linestyle i title label[i]
