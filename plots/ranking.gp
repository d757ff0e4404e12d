# Variants ranked by throughput on one workload.
# data.tsv: label, throughput, low, high, ns, speedup, resolved (1 or 0); fastest first.
load 'common.gp'
stats 'data.tsv' using 'low' name 'LOW' nooutput
stats 'data.tsv' using 'high' name 'HIGH' nooutput
right_edge = HIGH_max * 1.25

eval canvas(120 + 21 * labels)
eval margins(text_width(1, labels) + 24, 170, 62, 58)
eval show_heading
eval name_rows(0)
call 'log_axis.gp' 'x' (LOW_min / 1.25) (right_edge)
set xlabel rate_axis
set yrange [labels + 0.6:0.4]
set ytics 1 scale 0 format ''
set label 'time/' . call_word at graph 1, screen down(50) right offset 9, 0 textcolor rgb '#606060'
set label 'speed-up' at graph 1, screen down(50) right offset 17, 0 textcolor rgb '#606060'

tint = "linecolor rgb variable"
plot 'data.tsv' using 'low':'label':(column('high') - column('low')):(0):(row_colour($1)) \
        with vectors nohead linewidth 2 @tint, \
    '' using 'throughput':'label':(role[int($1)] eq 'yardstick' || role[int($1)] eq 'control' \
        ? 6 : 7):(row_colour($1)) with points pointtype variable pointsize 0.9 @tint, \
    '' using (right_edge / 1.0001):'label':(time_text(column('ns'))) \
        with labels right offset 9, 0, \
    '' using (right_edge / 1.0001):'label':(ratio_text(column('speedup'), column('resolved'))) \
        with labels right offset 17, 0
