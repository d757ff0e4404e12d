# Loaded by every figure: the labels, the colours and the look. docs/statistics.md explains how the
# scripts are run. Labels may hold a user's text, so never pass one to `eval`.
set encoding utf8
set datafile separator tab
set datafile commentschars ''

# label[i] and role[i] for i from 1 to `labels`. The file's first line is the title.
array label[labels + 1]
array role[labels + 1]
slot(line) = line == 0 ? labels + 1 : int(line)
stats 'labels.tsv' using (label[slot($0)] = strcol(1), role[slot($0)] = strcol(2), 0) nooutput
heading = label[labels + 1]
set datafile columnheaders

larger(a, b) = a > b ? a : b
smaller(a, b) = a < b ? a : b

# In pixels: the width of the figure, and about that of the longest label from `first` to `last`.
width = 900
text_width(first, last) = (widest = 0, sum [k = first:last] \
    (widest = larger(widest, strlen(label[k])), 0), 7.6 * widest)
canvas(height) = sprintf("set terminal svg size %d,%d font 'sans-serif,13' noenhanced " . \
    "background '#ffffff'; height = %d.0", width, height, height)
across(pixels) = pixels / (1.0 * width)
down(pixels) = 1 - pixels / height
margins(left, right, top, bottom) = sprintf("set lmargin at screen %f; " . \
    "set rmargin at screen %f; set tmargin at screen %f; set bmargin at screen %f", \
    across(left), 1 - across(right), down(top), bottom / height)
show_heading = "set label 1000 heading at screen across(12), down(20) font 'sans-serif Bold,16'"

# Okabe and Ito's colours, which colour-blind readers can tell apart. Shapes differ too.
array hue[6] = [0x009E73, 0xE69F00, 0x56B4E9, 0xCC79A7, 0x0072B2, 0x000000]
array shapes[10] = [7, 5, 9, 11, 13, 6, 4, 8, 10, 12]
role_colour(i, otherwise) = role[i] eq 'user' ? 0xD55E00 : role[i] eq 'tuned' ? 0x0072B2 : \
    role[i] eq 'baseline' || role[i] eq 'control' ? 0x000000 : \
    role[i] eq 'factorial' ? 0xA0A0A0 : role[i] eq 'yardstick' ? 0x606060 : otherwise
row_colour(i) = role_colour(int(i), role[int(i)] eq 'block' ? hue[3] : hue[1])
shape(i) = shapes[(i - 1) % 10 + 1]
text_colour(i) = role[i] eq 'user' ? 0xB84A00 : 0x000000
text_font(i) = role[i] eq 'user' || role[i] eq 'tuned' ? 'sans-serif Bold,13' : 'sans-serif,13'

# Line style i is that of label i as a series.
do for [i = 1:labels] {
    minor = role[i] eq 'factorial'
    dashes = role[i] eq 'yardstick' ? 2 : 1
    major = role[i] eq 'user' || role[i] eq 'tuned' || role[i] eq 'baseline'
    set style line i linecolor rgb role_colour(i, hue[i % 4 + 1]) \
        linewidth (minor ? 0.8 : major ? 3 : 1.6) dashtype dashes \
        pointtype (minor ? 7 : shape(i)) pointsize (minor ? 0.35 : 0.8)
}

# The value in a row of label i, and no point in any other.
of(i, name) = column('label') == i ? column(name) : NaN

# Names the rows 1, 2, ... after the labels that follow the first `skipped`.
name_rows(skipped) = sprintf("set for [i = %d + 1:labels] label i label[i] at graph 0, " . \
    "first i - %d right offset -0.6, 0 textcolor rgb text_colour(i) font text_font(i)", \
    skipped, skipped)

digits(v) = sprintf(v >= 99.95 ? '%.0f' : v >= 9.995 ? '%.1f' : v >= 0.0995 ? '%.2f' : '%.3f', v)
ratio_text(v, resolved) = v != v ? '' : (resolved > 0 ? '' : '≈') . digits(v) . 'x'
unit(v) = v >= 999.5e6 ? 4 : v >= 999.5e3 ? 3 : v >= 999.5 ? 2 : 1
scaled(v) = v / 1000.0 ** (unit(v) - 1)
time_text(ns) = digits(scaled(ns)) . ' ' . word('ns µs ms s', unit(ns))
tic_text(v) = sprintf('%g', scaled(v)) . (unit(v) > 1 ? ' ' . word('k M G', unit(v) - 1) : '')

set border 3 linecolor rgb '#606060'
set tics nomirror out scale 0.5 textcolor rgb '#000000'
set style line 1000 linecolor rgb '#E4E4E4' linewidth 1
set grid back linestyle 1000
set xtics offset 0, 0.4
set xlabel offset 0, 1
set ylabel offset 0.6, 0
set key off
side_key = "set key on at screen across(width - key_width + 14), graph 1 left top Left " . \
    "reverse samplen 2.5 spacing 1.25"
key_width = text_width(1, labels) + 80
