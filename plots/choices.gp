# What each choice gains against size: a panel for each choice, and a line for each problem.
# data.tsv: label, panel, x (the size), y (the gain), low, high. The last labels, two for each of
# the `panels`, name those. All panels have one scale, so that a small gain looks small.
load 'common.gp'
lines = labels - 2 * panels
stats 'data.tsv' using 'x' name 'X' nooutput
stats 'data.tsv' using 'y' name 'Y' nooutput

columns = panels > 1 ? 2 : 1
width = larger(width, columns * (0.9 * text_width(lines + 1, labels) + 16) + 20)
span = (width - 20) / columns
top = key_height(lines > 1 ? lines : 0)
eval canvas(top + 216 * ((panels + columns - 1) / columns) + 14)
set multiplot
eval show_heading
eval show_key(lines > 1 ? lines : 0)
set label 'times as fast (log scale)' at screen across(12), down((top + height) / 2) center rotate by 90
set label size_axis at screen 0.54, up(12) center
set tics font 'sans-serif,12'
tic_text(v) = v < 1e4 ? sprintf('%g', v) : sprintf('%g', scaled(v)) . suffix(v)
call 'log_axis.gp' 'x' (X_min / 1.2) (X_max * 1.2) (0.45)
tic_text(v) = sprintf('%gx', v)
call 'log_axis.gp' 'y' (smaller(Y_min, 0.95) / 1.12) (larger(Y_max, 1.2) * 1.12)

size_in(p) = column('panel') == p ? column('x') : NaN
do for [p = 1:panels] {
    x = 20 + (p - 1) % columns * span
    y = top + 36 + (p - 1) / columns * 216
    eval margins(x + 46, width - x - span + 14, y, height - y - 150)
    set for [k = 0:1] label label[lines + 2 * p - k] at screen across(x + span / 2 + 8), down(y - 12 - 15 * k) \
        center font (k ? 'sans-serif Bold,12' : 'sans-serif,12')
    set arrow 1 from graph 0, first 1 to graph 1, first 1 nohead linecolor rgb '#606060'
    plot for [i = 1:lines] 'data.tsv' using (size_in(p)):@interval, \
        for [i = 1:lines] '' using (size_in(p)):(of(i, 'y')) with linespoints linestyle i
    unset label
    unset arrow
}
unset multiplot
