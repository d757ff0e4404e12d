# A bar for each variant's throughput on one workload.
# data.tsv: label, throughput, low, high; fastest first. The first `bars` labels name the bars, and
# the others are the key. The axis need not go beyond `reach`.
load 'common.gp'
left = text_width(1, bars) + 14
width = larger(width, left + 240)
top = key_height(labels - bars) - 4
eval canvas(top + 21 * bars + 50)
eval margins(left, 12, top, 44)
eval show_heading

tint(i) = role[int(i)] eq 'first-level' ? hue[6] : role[int(i)] eq 'second-level' ? hue[7] : 0xB8B8B8
set for [i = 1:bars] label i label[i] at graph 0, first i right offset -0.5, 0
set for [i = bars + 1:labels] label i label[i] at screen across(16), down(24 + 18 * (i - bars)) \
    offset 0.8, -0.2 point pointtype 5 pointsize 1.2 linecolor rgb tint(i)

# The last part of the axis is left for the figures.
edge = reach * 1.32
power = 1000.0 ** thousands(reach)
tic = 10.0 ** floor(log10(edge / 2))
tic = tic * (edge / tic > 10 ? 5 : edge / tic > 5 ? 2 : 1)
set xrange [0:edge / power]
set xtics 0, tic / power
set xlabel (power > 1 ? word('thousand million billion trillion quadrillion', thousands(reach)) . ' ' : '') . rate_axis
set yrange [bars + 0.6:0.4]
unset ytics

rate = "column('throughput')"
fits(v) = v <= reach * 1.0001
figure(v) = v / power >= 1000 ? sprintf('%.0f', sprintf('%.2e', v / power) + 0) : \
    v / power < 0.1 ? sprintf('%.2g', v / power) : digits(v / power)
end(v, high) = (fits(v) ? smaller(high, reach) : reach) / power
plot 'data.tsv' using (0):'label':(0):(smaller(@rate, reach) / power):(column('label') - 0.38):(column('label') + 0.38):(tint($1)) \
        with boxxyerror fillstyle solid noborder linecolor rgb variable, \
    '' using (fits(@rate) ? NaN : reach * 0.8 / power):'label':(reach * 0.2 / power):(0) \
        with vectors head filled size screen 0.022, 35 fixed linecolor rgb '#404040', \
    '' using (fits(@rate) ? column('low') / power : NaN):'label':(end(@rate, column('high')) - column('low') / power):(0) \
        with vectors nohead linewidth 1.2 linecolor rgb '#000000', \
    '' using (end(@rate, column('high'))):'label':(figure(@rate)) with labels left offset 0.6, 0
