# Throughput, and the share of boards that have a path, against density.
# data.tsv: label, density, value. The value is that share for label 0, and else a throughput.
load 'common.gp'
percent(name) = 100 * column(name)
stats 'data.tsv' using (percent('density')) name 'DENSITY' nooutput
if (labels > 0) {
    stats 'data.tsv' using (column('label') > 0 ? column('value') : NaN) nooutput
}

upper = labels > 0 ? larger(320, 24 * labels) : 0
eval canvas(upper + 250)
set multiplot
eval show_heading
slack = (DENSITY_max - DENSITY_min) / 40
set xrange [DENSITY_min - slack:DENSITY_max + slack]

if (labels > 0) {
    eval margins(92, key_width, 46, 204)
    eval side_key
    call 'log_axis.gp' 'y' (STATS_min / 1.3) (STATS_max * 1.3)
    set format x ''
    set ylabel 'board cells per second (log scale)'
    plot for [i = 1:labels] 'data.tsv' using (percent('density')):(of(i, 'value')) \
        with linespoints linestyle i title label[i]
    unset label
    unset logscale
    set key off
}

eval margins(92, key_width, upper + 72, 58)
set format xy '%g%%'
set yrange [-4:104]
set ytics 0, 25, 100
set xlabel 'density'
set ylabel 'with a path'
plot 'data.tsv' using (percent('density')):(100 * of(0, 'value')) \
    with linespoints linewidth 2 pointtype 7 pointsize 0.7 linecolor rgb '#000000'
unset multiplot
