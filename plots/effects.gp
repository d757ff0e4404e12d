# A forest plot: a panel for each factor, and a row for each workload.
# data.tsv: factor, label, size, speedup, low, high, resolved (1 or 0), noise_floor. The first
# labels, two for each of the `factors`, name the panels, and the others the rows.
load 'common.gp'
load 'panel_ranges.gp'

named = 2 * factors
rows = labels - named
columns = factors == 4 ? 2 : smaller(factors, 3)
tiers = (factors + columns - 1) / columns
tier = 86 + 19 * rows
left = text_width(named + 1, labels) + 24
panel = (width - left) / columns
eval canvas(62 + tier * tiers)
set multiplot
eval show_heading
set label 'times as fast (each panel has its own log scale)' at screen across((left + width) / 2), \
    screen up(16) center
set logscale x
unset mxtics
set yrange [rows + 0.6:0.4]
unset ytics
set border 1
set arrow 1 from 1, graph 0 to 1, graph 1 nohead linecolor rgb '#606060' front

row(f) = column('factor') == f ? column('label') - named : NaN
do for [f = 1:factors] {
    x = (f - 1) % columns
    y = (f - 1) / columns
    eval margins(left + x * panel, (columns - 1 - x) * panel + 16, 84 + y * tier, \
        60 + (tiers - 1 - y) * tier)
    if (x == 0) {
        eval name_rows(named)
    }
    eval name_panel
    reach = larger(1 / least[f], most[f])
    set xrange [1 / reach:reach]
    tic = reach > 5 ? 4 : reach > 2.3 ? 2 : reach > 1.65 ? 1.5 : reach > 1.33 ? 1.25 : 1.1
    set xtics (sprintf('%.2gx', 1.0 / tic) 1.0 / tic, '1x' 1, sprintf('%gx', tic) tic)
    plot 'data.tsv' using (1 / reach):(row(f)):(reach - 1 / reach):(0) \
            with vectors nohead linestyle 1000, \
        '' using (1):(row(f)):(1 / column('noise_floor')):'noise_floor':\
            (row(f) - 0.5):(row(f) + 0.5) \
            with boxxyerror fillstyle solid noborder linecolor rgb '#DDDDDD', \
        '' using 'low':(row(f)):(column('high') - column('low')):(0) \
            with vectors nohead linewidth 1.6 linecolor rgb hue[5], \
        '' using 'speedup':(row(f)):(column('resolved') > 0 ? 7 : 6) \
            with points pointtype variable pointsize 0.75 linecolor rgb hue[5]
    unset label
}
unset multiplot
