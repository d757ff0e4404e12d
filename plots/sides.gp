# Effects and speed-ups in several builds or runs: a row for each, and a point for each side.
# data.tsv: side, label, speedup, low, high, resolved (1 or 0). The first `sides` labels name the
# sides, the next `effects` the rows of the upper panel, and the others those of the lower one.
load 'common.gp'
array first[2] = [sides + 1, sides + effects + 1]
array last[2] = [sides + effects, labels]
array caption[2] = ['speed-up from switching (log scale)', 'speed-up over the baseline (log scale)']
row_height = 12 + 7 * sides
extent(p) = last[p] < first[p] ? 0 : row_height * (last[p] - first[p] + 1) + 64
left = text_width(sides + 1, labels) + 24
top = 48 + 19 * sides
eval canvas(top + extent(1) + extent(2))
set multiplot
eval show_heading

# Even point types are hollow, and the next one is the same shape filled.
array hollow[8] = [6, 4, 8, 10, 12, 14, 6, 4]
tint(s) = hue[(int(s) + 3) % 6 + 1]
set for [s = 1:sides] label label[s] at screen across(24), down(26 + 19 * s) offset 0.6, -0.25 \
    point pointtype hollow[s] + 1 pointsize 0.8 linecolor rgb tint(s)
tic_text(v) = sprintf('%gx', v)
set ytics 1 scale 0 format ''
set border 1
unset grid
set grid xtics back linestyle 1000
set arrow from 1, graph 0 to 1, graph 1 nohead linecolor rgb '#606060'

within(p, value) = column('label') >= first[p] && column('label') <= last[p] ? value : NaN
place(p) = within(p, column('label') + (column('side') - (sides + 1) / 2.0) * 7 / row_height)
do for [p = 1:2] {
    if (extent(p) > 0) {
        unset logscale
        set xrange [*:*]
        set yrange [*:*]
        stats 'data.tsv' using (within(p, column('low'))) name 'LOW' nooutput
        stats 'data.tsv' using (within(p, column('high'))) name 'HIGH' nooutput
        eval margins(left, 24, top, height - top - extent(p) + 64)
        call 'log_axis.gp' 'x' (smaller(LOW_min, 0.9) / 1.05) (larger(HIGH_max, 1.1) * 1.05)
        set yrange [last[p] + 0.5:first[p] - 0.5]
        set xlabel caption[p]
        set for [i = first[p]:last[p]] label label[i] at graph 0, first i right offset -0.6, 0
        set for [i = first[p]:last[p]:2] object rectangle from graph 0, first i - 0.5 \
            to graph 1, first i + 0.5 behind fillcolor rgb '#F4F4F4' fillstyle solid noborder
        plot 'data.tsv' using 'low':(place(p)):(column('high') - column('low')):(0):(tint($1)) \
                with vectors nohead linewidth 1.6 linecolor rgb variable, \
            '' using 'speedup':(place(p)):(hollow[int($1)] + column('resolved')):(tint($1)) \
                with points pointtype variable pointsize 0.6 linecolor rgb variable
        unset label
        unset object
        top = top + extent(p)
    }
}
unset multiplot
