# A metric against throughput, with a point for each variant. The last label names the metric.
# data.tsv: label, x (the throughput), y (the metric), and `more` and `less`, which are 1 if nothing
# beats the variant where more, or less, of the metric is better.
load 'common.gp'
stats 'data.tsv' using 'x' name 'X' nooutput
stats 'data.tsv' using 'y' name 'Y' nooutput
variants = labels - 1

eval canvas(key_height(variants) + 330)
eval margins(76, 22, key_height(variants), 48)
eval show_heading
set for [i = 1:variants] label 2000 + i label[i] at screen across(20), down(24 + 18 * i) \
    offset 1, -0.2 point linestyle i
call 'log_axis.gp' 'x' (X_min / 1.4) (X_max * 1.4)
room = 0.12 * (Y_max > Y_min ? Y_max - Y_min : Y_max != 0 ? abs(Y_max) : 1)
set yrange [Y_min - room:Y_max + room]
set xlabel rate_axis . ' (log scale)'
set ylabel label[labels]

marked(name) = column(name) > 0 ? column('y') : NaN
plot 'data.tsv' using 'x':(marked('more')) with points pointtype 6 pointsize 1.7 linecolor rgb '#303030', \
    '' using 'x':(marked('less')) with points pointtype 4 pointsize 2.2 linecolor rgb '#808080', \
    for [i = 1:variants] '' using 'x':(of(i, 'y')) with points linestyle i
