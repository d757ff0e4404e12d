# Throughput against size on one family.
# data.tsv: label, x (the size), y (the throughput), low, high; a row of nan ends each variant's line.
load 'common.gp'
stats 'data.tsv' using 'x' name 'X' nooutput
stats 'data.tsv' using 'low' name 'LOW' nooutput
stats 'data.tsv' using 'high' name 'HIGH' nooutput

eval canvas(users_problem ? larger(100 + 7.6 * strlen(rate_axis), larger(330, 70 + 21 * labels)) : 500)
eval margins(92, key_width, 46, 58)
eval show_heading
eval side_key(1)
call 'log_axis.gp' 'y' (LOW_min / 1.2) (HIGH_max * 1.2)
if (!users_problem) {
    tic_text(v) = sprintf('%g', v)
}
call 'log_axis.gp' 'x' (X_min / 1.1) (X_max * 1.1)
set xlabel size_axis
set ylabel rate_axis

plot for [i = labels:1:-1] 'data.tsv' using 'x':@interval, \
    for [i = labels:1:-1] '' using 'x':(of(i, 'y')) with linespoints linestyle i
