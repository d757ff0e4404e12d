# Throughput against size on one family.
# data.tsv: label, size, throughput; a row of nan ends each variant's line.
load 'common.gp'
stats 'data.tsv' using 'size':'throughput' nooutput

eval canvas(larger(480, 110 + 24 * labels))
eval margins(92, key_width, 46, 58)
eval show_heading
eval side_key
call 'log_axis.gp' 'y' (STATS_min_y / 1.3) (STATS_max_y * 1.3)
tic_text(v) = sprintf('%g', v)
call 'log_axis.gp' 'x' (STATS_min_x / 1.1) (STATS_max_x * 1.1)
set xlabel 'board size n (log scale)'
set ylabel 'board cells per second (log scale)'

plot for [i = 1:labels] 'data.tsv' using 'size':(of(i, 'throughput')) \
    with linespoints linestyle i title label[i]
