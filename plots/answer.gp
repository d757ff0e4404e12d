# What each choice buys: a row for each, with a lane for each problem.
# data.tsv: row, problem, speedup, low, high, overall (1 for the mean). The first labels name the
# `problems`. Each row then has two: the way whose speed is shown, and the other.
load 'common.gp'
width = 640
rows = (labels - problems) / 2
row_height = 50
left = text_width(problems + 1, labels) * 0.94 + 20
eval canvas(row_height * rows + 92)
eval show_heading
eval margins(left, 18, 44, 48)
tic_text(v) = sprintf('%gx', v)
stats 'data.tsv' using (column('overall') > 0 ? column('low') : column('speedup')) name 'LOW' nooutput
stats 'data.tsv' using (column('overall') > 0 ? column('high') : column('speedup')) name 'HIGH' nooutput
call 'log_axis.gp' 'x' (smaller(LOW_min, 0.95) / 1.05) (larger(HIGH_max, 1.2) * 1.08)
set xlabel 'times as fast (log scale)'
set yrange [rows + 0.5:0.5]
unset ytics
set border 1
set arrow from 1, graph 0 to 1, graph 1 nohead linecolor rgb '#606060'
do for [i = 1:rows] {
    set label label[problems + 2 * i - 1] at graph 0, first i - 0.17 right offset -0.8, 0
    set label label[problems + 2 * i] at graph 0, first i + 0.17 right offset -0.8, 0 \
        font 'sans-serif,12' textcolor rgb '#606060'
}
set for [i = 1:rows:2] object rectangle from graph 0, first i - 0.5 to graph 1, first i + 0.5 \
    behind fillcolor rgb '#F4F4F4' fillstyle solid noborder

array colours[4] = [0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7]
colour(p) = colours[(p - 1) % 4 + 1]
pale(p) = colour(p) + 0x80000000
set for [p = 1:problems] label label[p] at screen across(width - 100 * (problems + 1 - p)), down(20) \
    offset 0.5, -0.2 point pointtype 5 pointsize 0.9 linecolor rgb colour(p)
half = 0.42 / problems
lane(p, overall) = column('problem') == p && column('overall') == overall ? \
    column('row') + (2 * p - 1 - problems) * half : NaN
plot for [p = 1:problems] 'data.tsv' using 'speedup':(lane(p, 0)) \
        with points pointtype 7 pointsize 0.4 linecolor rgb pale(p), \
    for [p = 1:problems] '' using 'speedup':(lane(p, 1)):'low':'high':(lane(p, 1) - half):(lane(p, 1) + half) \
        with boxxyerror fillstyle transparent solid 0.4 noborder linecolor rgb colour(p), \
    for [p = 1:problems] '' using 'speedup':(lane(p, 1) - half):(0):(2 * half) \
        with vectors nohead linewidth 3 linecolor rgb colour(p)
