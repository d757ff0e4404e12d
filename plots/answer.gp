# What each choice buys: a row for each, with its mean and a dot for each workload.
# data.tsv: row, speedup, low, high, overall (1 for the mean). Each row has three labels:
# what to use, what not, and the gain. The first `algorithms` rows have an axis of their own.
load 'common.gp'
width = 640
rows = labels / 3
array first[2] = [1, algorithms + 1]
array last[2] = [algorithms, rows]
row_height = 42
extent(p) = last[p] < first[p] ? 0 : row_height * (last[p] - first[p] + 1) + 34
left = text_width(1, labels) * 0.94 + 20
top = 42
eval canvas(top + extent(1) + extent(2) + 14)
set multiplot
eval show_heading
set label 'times as fast (log scale)' at screen across((left + width - 70) / 2), up(12) center \
    font 'sans-serif,12'
tic_text(v) = sprintf('%gx', v)
set xtics font 'sans-serif,12'
unset ytics
set border 1
set arrow from 1, graph 0 to 1, graph 1 nohead linecolor rgb '#606060'

within(p, value) = column('row') >= first[p] && column('row') <= last[p] ? value : NaN
mean(p) = within(p, column('overall') > 0 ? column('row') : NaN)
# The dots are fanned out, so that fewer hide each other.
dot(p) = within(p, column('overall') > 0 ? NaN : column('row') + (int($0) * 3 % 7 - 3) / 11.0)
reach(name) = column('overall') > 0 ? column(name) : column('speedup')
do for [p = 1:2] {
    if (extent(p) > 0) {
        unset logscale
        set xrange [*:*]
        set yrange [*:*]
        stats 'data.tsv' using (within(p, reach('low'))) name 'LOW' nooutput
        stats 'data.tsv' using (within(p, reach('high'))) name 'HIGH' nooutput
        eval margins(left, 78, top, height - top - extent(p) + 34)
        call 'log_axis.gp' 'x' (smaller(LOW_min, 0.95) / 1.05) (larger(HIGH_max, 1.2) * 1.08)
        set yrange [last[p] + 0.5:first[p] - 0.5]
        do for [i = first[p]:last[p]] {
            set label label[3 * i - 2] at graph 0, first i - 0.19 right offset -0.8, 0
            set label label[3 * i - 1] at graph 0, first i + 0.19 right offset -0.8, 0 \
                font 'sans-serif,12' textcolor rgb '#606060'
            set label label[3 * i] at screen across(width - 10), first i right \
                font 'sans-serif Bold,14' textcolor rgb hue[5]
        }
        set for [i = first[p]:last[p]:2] object rectangle from graph 0, first i - 0.5 \
            to graph 1, first i + 0.5 behind fillcolor rgb '#F4F4F4' fillstyle solid noborder
        plot 'data.tsv' using 'speedup':(dot(p)) \
                with points pointtype 7 pointsize 0.3 linecolor rgb '#A0A0A0', \
            '' using 'speedup':(mean(p)):'low':'high':(mean(p) - 0.36):(mean(p) + 0.36) \
                with boxxyerror fillstyle solid noborder linecolor rgb hue[3], \
            '' using 'speedup':(mean(p) - 0.44):(0):(0.88) \
                with vectors nohead linewidth 1.6 linecolor rgb hue[5]
        unset label
        unset object
        top = top + extent(p)
    }
}
unset multiplot
