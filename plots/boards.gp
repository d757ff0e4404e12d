# A small board of each family, with its best path.
# data.tsv: label, mark, row, column, last_row, last_column. The marks are 0 for the whole board,
# 1 for a wall, 2 for cells of the path, 3 for a jump, 4 for a jump that the path takes, and 5
# for its way from one square to the next.
load 'common.gp'
columns = 3
tiers = (labels + columns - 1) / columns
panel = (width - 12) / columns
side = panel - 24
eval canvas(38 + tiers * (side + 36))
set multiplot
eval show_heading
unset tics
unset grid
set border 15 front

marked(i, mark) = column('mark') == mark ? of(i, 'row') : NaN
box = "(column('column') - 0.5):(column('last_column') + 0.5):" . \
    "(column('row') - 0.5):(column('last_row') + 0.5) with boxxyerror fillstyle solid noborder"
line = "(column('last_column') - column('column')):(column('last_row') - column('row')) with vectors"
jump = line . " head filled size first 0.45, 22 fixed"
do for [i = 1:labels] {
    x = 18 + (i - 1) % columns * panel
    y = 64 + (i - 1) / columns * (side + 36)
    set xrange [*:*]
    set yrange [*:*]
    stats 'data.tsv' using (of(i, 'last_row')) nooutput
    set xrange [-0.5:STATS_max + 0.5]
    set yrange [STATS_max + 0.5:-0.5]
    eval margins(x, width - x - side, y, height - y - side)
    set label label[i] at graph 0.5, 1 center offset 0, 0.7 font 'sans-serif,12'
    plot 'data.tsv' using 'column':(marked(i, 2)):@box linecolor rgb hue[7], \
        '' using 'column':(marked(i, 1)):@box linecolor rgb '#404040', \
        '' using 'column':(marked(i, 3)):@jump linecolor rgb '#909090', \
        '' using 'column':(marked(i, 5)):@line nohead dashtype 2 linecolor rgb hue[1], \
        '' using 'column':(marked(i, 4)):@jump linewidth 2.2 linecolor rgb hue[1]
    unset label
}
unset multiplot
