# Loaded by every figure: the labels, the colours and the look. docs/report.md explains how the
# scripts are run. Labels may hold a user's text, so never pass one to `eval`.
set encoding utf8
set datafile separator tab
set datafile commentschars ''

# label[i] and role[i] for i from 1 to `labels`, then the lines of the notes, and then two of the
# problem's own words. The file's first line is the title.
array label[labels + notes + 3]
array role[labels + notes + 3]
slot(line) = line == 0 ? labels + notes + 3 : int(line)
stats 'labels.tsv' using (label[slot($0)] = strcol(1), role[slot($0)] = strcol(2), 0) nooutput
heading = label[slot(0)]
size_axis = label[labels + notes + 1] . ' size n (log scale)'
rate_axis = label[labels + notes + 2] . ' a second'
set datafile columnheaders

larger(a, b) = a > b ? a : b
smaller(a, b) = a < b ? a : b

# In pixels. A figure is narrow, so that a phone shows its text at a size that can be read.
text_width(first, last) = (widest = 0, sum [k = first:last] \
    (widest = larger(widest, strlen(label[k]) * 7.3), 0), widest)
width = larger(460, 8.8 * strlen(heading) + 20)

# A script lays out `height` pixels, and the notes go below those. A PNG has two dots to a pixel.
footer = notes > 0 ? 16 * notes + 8 : 0
device(h) = format eq 'png' ? \
        sprintf('pngcairo size %d,%d fontscale 1.5 linewidth 2 pointscale 2.2', 2 * width, 2 * h) : \
    format eq 'pdf' ? \
        sprintf('pdfcairo size %f,%f fontscale 0.75 linewidth 2', width / 72.0, h / 72.0) : \
    sprintf('svg size %d,%d', width, h)
canvas(height) = sprintf("set terminal %s font 'sans-serif,13' noenhanced background '#ffffff'; " . \
    "set output file; height = %d.0", device(height + footer), height)
across(pixels) = pixels / (1.0 * width)
up(pixels) = (pixels + footer) / (height + footer)
down(pixels) = up(height - pixels)
margins(left, right, top, bottom) = sprintf("set lmargin at screen %f; " . \
    "set rmargin at screen %f; set tmargin at screen %f; set bmargin at screen %f", \
    across(left), 1 - across(right), down(top), up(bottom))
show_heading = "set label 1000 heading at screen across(8), down(18) font 'sans-serif Bold,15'; " . \
    "set for [i = 1:notes] label 1000 + i label[labels + i] at screen across(8), up(8 - 16 * i) " . \
    "font 'sans-serif,12' textcolor rgb '#505050'"

# Okabe and Ito's colours, which colour-blind readers can tell apart, and one more. Line style i is
# that of label i, and has a shape of its own too.
array hue[8] = [0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0x000000, 0xE69F00, 0x56B4E9, 0x8C6D31]
array shapes[8] = [7, 5, 9, 11, 13, 6, 4, 8]
do for [i = 1:8] {
    set style line i linecolor rgb hue[i] linewidth 1.8 pointtype shapes[i] pointsize 0.7
}

# The value in a row of label i, and no point in any other.
of(i, name) = column('label') == i ? column(name) : NaN

digits(v) = sprintf(v >= 99.95 ? '%.0f' : v >= 9.995 ? '%.1f' : '%.2f', v)
thousands(v) = v < 1 ? 0 : smaller(floor(log10(v * 1.0005) / 3), 5)
scaled(v) = v / 1000.0 ** thousands(v)
suffix(v) = thousands(v) > 0 ? ' ' . word('k M G T P', thousands(v)) : ''
tic_text(v) = sprintf('%g', scaled(v)) . suffix(v)

set border 3 linecolor rgb '#606060'
set tics nomirror out scale 0.5 textcolor rgb '#000000'
set style line 1000 linecolor rgb '#E4E4E4' linewidth 1
set grid back linestyle 1000
set xtics offset 0, 0.4
set xlabel offset 0, 1
set ylabel offset 1.2, 0
set key off noautotitle

# A key below the title, with a line for each of the first `count` labels. gnuplot's own drops the
# entries that it thinks will not fit.
key_height(count) = 40 + 18 * count
show_key(count) = sprintf("do for [i = 1:%d] { " . \
    "set arrow 2000 + i from screen across(12), down(24 + 18 * i) rto screen across(32), 0 " . \
    "nohead linestyle i; set label 2000 + i label[i] at screen across(28), down(24 + 18 * i) " . \
    "offset 2.2, -0.2 point linestyle i }", count)

# For `using`, after an x: the interval of a row of label i, as an upright line.
interval = "(of(i, 'low')):(0):(column('high') - column('low')) " . \
    "with vectors nohead linestyle i linewidth 1"
