# Throughput, and the share of boards that have a path, against density.
# data.tsv: label, x (the density), y, low, high. y is that share for label 0, and else a throughput.
load 'common.gp'
percent(name) = 100 * column(name)
timed(name) = column('label') > 0 ? column(name) : NaN
stats 'data.tsv' using (percent('x')) name 'DENSITY' nooutput
if (labels > 0) {
    stats 'data.tsv' using (timed('low')) name 'LOW' nooutput
    stats 'data.tsv' using (timed('high')) name 'HIGH' nooutput
}

upper = key_height(labels) + (labels > 0 ? 260 : 0)
eval canvas(upper + 170)
set multiplot
eval show_heading
slack = (DENSITY_max - DENSITY_min) / 40
set xrange [DENSITY_min - slack:DENSITY_max + slack]

if (labels > 0) {
    eval margins(76, 22, key_height(labels), 190)
    eval show_key(labels)
    call 'log_axis.gp' 'y' (LOW_min / 1.3) (HIGH_max * 1.3)
    set format x ''
    set ylabel rate_axis . ' (log scale)'
    plot for [i = labels:1:-1] 'data.tsv' using (percent('x')):@interval, \
        for [i = labels:1:-1] '' using (percent('x')):(of(i, 'y')) with linespoints linestyle i
    unset label
    unset logscale
    unset arrow
}

eval margins(76, 22, upper, 48)
set format xy '%g%%'
set yrange [-4:104]
set ytics 0, 25, 100
set xlabel 'density'
set ylabel 'boards with a path'
plot 'data.tsv' using (percent('x')):(100 * of(0, 'low')):(0):(percent('high') - percent('low')) \
        with vectors nohead linecolor rgb '#000000', \
    '' using (percent('x')):(100 * of(0, 'y')) \
    with linespoints linewidth 2 pointtype 7 pointsize 0.7 linecolor rgb '#000000'
unset multiplot
