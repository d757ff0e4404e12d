# Speed-ups in several builds or runs: a row for each, and a point for each side.
# data.tsv: side, label, speedup, low, high. The first `sides` labels name the sides, and the others
# the rows.
load 'common.gp'
stats 'data.tsv' using 'low' name 'LOW' nooutput
stats 'data.tsv' using 'high' name 'HIGH' nooutput
width = larger(width, larger(text_width(1, sides) + 60, 0.88 * text_width(sides + 1, labels) + 30))
row_height = 28.0 + 7 * sides
eval canvas(key_height(sides) + row_height * (labels - sides) + 48)
eval margins(16, 16, key_height(sides), 48)
eval show_heading
eval show_key(sides)

tic_text(v) = sprintf('%gx', v)
call 'log_axis.gp' 'x' (smaller(LOW_min, 0.9) / 1.05) (larger(HIGH_max, 1.1) * 1.05)
set xlabel 'times as fast (log scale)'
set yrange [labels + 1:sides + 1]
unset ytics
set border 1
do for [i = sides + 1:labels] {
    set label label[i] at graph 0, first i + 11 / row_height front font 'sans-serif,12'
    set arrow from 1, i + 19 / row_height to 1, i + 1 nohead linecolor rgb '#606060'
}
set for [i = sides + 1:labels:2] object rectangle from graph 0, first i to graph 1, first i + 1 \
    behind fillcolor rgb '#F4F4F4' fillstyle solid noborder

place(s) = column('side') == s ? column('label') + (18 + 7 * s) / row_height : NaN
plot for [s = 1:sides] 'data.tsv' using 'low':(place(s)):(column('high') - column('low')):(0) \
        with vectors nohead linestyle s, \
    for [s = 1:sides] '' using 'speedup':(place(s)) with points linestyle s pointsize 0.55
