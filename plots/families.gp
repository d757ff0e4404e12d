# A heat map of speed-ups: variant by workload.
# data.tsv: column, row, speedup, low, high, resolved (1 or 0). The first `column_count` labels name the
# columns, and the others the rows.
load 'common.gp'
stats 'data.tsv' using (abs(log(column('speedup')))) nooutput
# The power spreads the colours near 1x, where most variants lie.
shade(speedup) = sgn(log(speedup)) * (abs(log(speedup)) / larger(STATS_max, log(2))) ** 0.7

spread(ratio) = ratio > 1 ? sprintf('±%.0f%%', ceil(100 * (ratio - 1))) : ''

rows = labels - column_count
left = text_width(column_count + 1, labels) + 24
width = larger(width, left + 84 * column_count + 20)
names = text_width(1, column_count)
slanted = names > (width - left - 20) / column_count
top = slanted ? 60 + names * 0.55 : 70
eval canvas(top + 14 + 22 * rows)
eval margins(left, slanted ? larger(20, 0.87 * names - 40) : 20, top, 14)
eval show_heading
eval name_rows(column_count)
if (slanted) {
    set for [i = 1:column_count] label i label[i] at first i - 0.3, graph 1 \
        offset 0, 0.6 rotate by 30
} else {
    set for [i = 1:column_count] label i label[i] at first i, graph 1 center offset 0, 0.8
}
set xrange [0.5:column_count + 0.5]
set yrange [rows + 0.5:0.5]
unset tics
unset border
unset grid
unset colorbox
set cbrange [-1:1]
set palette defined (-1 '#E08214', 0 '#F7F7F7', 1 '#4A9FD8')

plot 'data.tsv' using 'column':'row':(0.495):(0.47):(shade(column('speedup'))) \
        with boxxyerror fillstyle solid noborder linecolor palette, \
    '' using 'column':'row':(ratio_text(column('speedup'), column('resolved'))) \
        with labels right offset 0.6, 0 font 'sans-serif,12', \
    '' using 'column':'row':(spread(column('high') / column('speedup'))) \
        with labels left offset 0.8, 0 font 'sans-serif,9'
