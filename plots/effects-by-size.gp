# Each effect against size: a panel for each factor, and a line for each family.
# data.tsv: factor, label, size, speedup, low, high, resolved (1 or 0). The first labels, two for each
# of the `factors`, name the panels. An input fills a cache at l1_size, l2_size and l3_size, or they are 0.
load 'common.gp'
named = 2 * factors
stats 'data.tsv' using 'size' name 'X' nooutput

# least[f] and most[f]: the range of each factor's panel, from data.tsv. On one scale, a large effect
# would flatten all the others. Each holds 15% either way, so that a small effect looks small.
array least[factors]
array most[factors]
do for [f = 1:factors] {
    stats 'data.tsv' using (column('factor') == f ? column('low') : 1) name 'LOW' nooutput
    stats 'data.tsv' using (column('factor') == f ? column('high') : 1) name 'HIGH' nooutput
    least[f] = smaller(1 / 1.15, LOW_min / 1.04)
    most[f] = larger(1.15, HIGH_max * 1.04)
}

key_width = larger(text_width(named + 1, labels) + 80, 150)
panel = (width - key_width - 20) / 2

eval canvas(80 + 282 * ((factors + 1) / 2))
set multiplot
eval show_heading
set label 'times as fast (each panel has its own log scale)' at screen across(18), screen 0.5 \
    center rotate by 90
set label size_axis at screen across(50 + panel), screen up(16) center
tic_text(v) = sprintf('%g', v)
call 'log_axis.gp' 'x' (X_min / 1.15) (X_max * 1.15)
tic_text(v) = sprintf('%gx', v)
set tics font 'sans-serif,11'
set arrow from graph 0, first 1 to graph 1, first 1 nohead linecolor rgb '#606060'

array filling_size[3] = [l1_size, l2_size, l3_size]
is_in_range(n) = n > X_min / 1.15 && n < X_max * 1.15
do for [level = 1:3] {
    if (is_in_range(filling_size[level])) {
        set label sprintf('L%d: n=%.0f', level, filling_size[level]) \
            at screen across(width - key_width + 24), screen up(140 - 20 * level)
    }
}

do for [i = named + 1:labels] {
    set style line i linewidth 1.5 linecolor rgb hue[(i - named - 1) % 6 + 1] \
        dashtype 1 + (i - named > 6) pointtype shape(i - named) pointsize 0.55
}
panel_size(f) = column('factor') == f ? column('size') : NaN
do for [f = 1:factors] {
    x = 20 + (f - 1) % 2 * panel
    y = 82 + (f - 1) / 2 * 282
    eval margins(x + 60, width - x - panel, y, height - y - 215)
    eval name_panel
    call 'log_axis.gp' 'y' (least[f]) (most[f])
    do for [level = 1:3] {
        n = filling_size[level]
        if (is_in_range(n)) {
            set arrow 10 + level from n, graph 0 to n, graph 1 nohead \
                linecolor rgb '#606060'
            set label sprintf('L%d', level) at n, graph 0.05 right offset -0.4, 0 \
                font 'sans-serif,11' textcolor rgb '#606060'
        }
    }
    if (f == 1) {
        eval side_key(named + 1)
    }
    plot for [i = named + 1:labels] 'data.tsv' using (panel_size(f)):@interval, \
        for [i = named + 1:labels] '' using (panel_size(f)):(of(i, 'speedup')) \
            with linespoints linestyle i
    unset label
    unset for [i = 1:labels] arrow 2000 + i
}
unset multiplot
