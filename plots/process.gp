# Whole-process times on one workload.
# data.tsv: label, seconds, low, high; fastest first. The floor has the role `yardstick`.
load 'common.gp'
ms(name) = 1000 * column(name)
floor_ms = 0
stats 'data.tsv' using (floor_ms = role[int($1)] eq 'yardstick' ? ms('seconds') : floor_ms, \
    ms('high')) nooutput
right_edge = STATS_max * 1.03

eval canvas(104 + 21 * labels)
eval margins(text_width(1, labels) + 24, 96, 46, 58)
eval show_heading
eval name_rows(0)
set xrange [0:right_edge]
set xlabel 'wall time of one process (ms)'
set yrange [labels + 0.6:0.4]
unset ytics
if (floor_ms > 0) {
    set arrow from floor_ms, graph 0 to floor_ms, graph 1 nohead front
}

plot 'data.tsv' using (0):'label':(0):(ms('seconds')):($1 - 0.34):($1 + 0.34):(row_colour($1)) \
        with boxxyerror fillstyle solid 0.7 noborder linecolor rgb variable, \
    '' using (ms('low')):'label':(ms('high') - ms('low')):(0) \
        with vectors nohead linewidth 1.5 linecolor rgb '#000000', \
    '' using (right_edge / 1.0001):'label':(time_text(1e9 * column('seconds'))) \
        with labels right offset 9, 0
