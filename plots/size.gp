# Throughput against size on one family.
# data.tsv: label, x (the size), y (the throughput), low, high; a row of nan ends each variant's line.
load 'common.gp'
stats 'data.tsv' using 'x' name 'X' nooutput
stats 'data.tsv' using 'low' name 'LOW' nooutput
stats 'data.tsv' using 'high' name 'HIGH' nooutput

eval canvas(key_height(labels) + 330)
eval margins(76, 22, key_height(labels), 48)
eval show_heading
eval show_key(labels)
call 'log_axis.gp' 'y' (LOW_min / 1.2) (HIGH_max * 1.2)
tic_text(v) = v < 1e4 ? sprintf('%g', v) : sprintf('%g', scaled(v)) . suffix(v)
call 'log_axis.gp' 'x' (X_min / 1.1) (X_max * 1.1)
set xlabel size_axis
set ylabel rate_axis . ' (log scale)'

plot for [i = labels:1:-1] 'data.tsv' using 'x':@interval, \
    for [i = labels:1:-1] '' using 'x':(of(i, 'y')) with linespoints linestyle i
