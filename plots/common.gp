# Loaded by every figure: the labels, the colours and the look. docs/report.md explains how the
# scripts are run. Labels may hold a user's text, so never pass one to `eval`.
set encoding utf8
set datafile separator tab
set datafile commentschars ''

# label[i] and role[i] for i from 1 to `labels`, then the lines of the notes, and then three of the
# problem's own words. The file's first line is the title.
array label[labels + notes + 4]
array role[labels + notes + 4]
slot(line) = line == 0 ? labels + notes + 4 : int(line)
stats 'labels.tsv' using (label[slot($0)] = strcol(1), role[slot($0)] = strcol(2), 0) nooutput
heading = label[slot(0)]
size_axis = label[labels + notes + 1] . ' size n (log scale)'
call_word = label[labels + notes + 2]
rate_axis = label[labels + notes + 3] . ' per second (log scale)'
set datafile columnheaders

larger(a, b) = a > b ? a : b
smaller(a, b) = a < b ? a : b

# In pixels: the width of the figure, and about that of the longest label from `first` to `last`.
width = 900
text_width(first, last) = (widest = 0, sum [k = first:last] \
    (widest = larger(widest, strlen(label[k]) * (role[k] eq 'user' ? 9.4 : 7.6)), 0), widest)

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
show_heading = "set label 1000 heading at screen across(12), down(20) font 'sans-serif Bold,16'; " . \
    "set for [i = 1:notes] label 1000 + i label[labels + i] at screen across(12), up(8 - 16 * i) " . \
    "font 'sans-serif,11' textcolor rgb '#606060'"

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

# Line style i is that of label i as a series. Only a lone user's solution keeps its role's colour.
users = sum [i = 1:labels] role[i] eq 'user'
array series_hue[7] = [0x009E73, 0xCC79A7, 0x8C6D31, 0x7B52AB, 0x9AA800, 0x00A0B0, 0xD55E00]
is_minor(i) = role[i] eq 'first-level' || role[i] eq 'second-level'
plain = 0
do for [i = 1:labels] {
    colour = role[i] eq 'first-level' ? 0xE69F00 : role[i] eq 'second-level' ? 0x56B4E9 : \
        role[i] eq 'user' && users > 1 ? -1 : role[i] eq 'factorial' ? -1 : role_colour(i, -1)
    major = colour >= 0 && role[i] ne 'yardstick'
    minor = is_minor(i)
    plain = plain + (colour < 0)
    dashes = role[i] eq 'yardstick' ? 2 : 1
    mark = role[i] eq 'first-level' ? 5 : role[i] eq 'second-level' ? 7 : shape(i)
    set style line i linecolor rgb (colour < 0 ? series_hue[(plain - 1) % (users == 1 ? 6 : 7) + 1] : colour) \
        linewidth (minor ? 0.8 : major ? 2.6 : 1.4) dashtype dashes \
        pointtype mark pointsize (minor ? 0.4 : 0.7)
}

# The value in a row of label i, and no point in any other.
of(i, name) = column('label') == i ? column(name) : NaN

# Names the rows 1, 2, ... after the labels that follow the first `skipped`.
name_rows(skipped) = sprintf("set for [i = %d + 1:labels] label i label[i] at graph 0, " . \
    "first i - %d right offset -0.6, 0 textcolor rgb text_colour(i) font text_font(i)", \
    skipped, skipped)

# Names panel f after two labels.
name_panel = "set for [k = 0:1] label label[2 * f - k] at graph 0.5, 1 center " . \
    "offset 0, 0.6 + 0.8 * k font 'sans-serif,11'"

digits(v) = sprintf(v >= 99.95 ? '%.0f' : v >= 9.995 ? '%.1f' : v >= 0.0995 ? '%.2f' : '%.3f', v)
ratio_text(v, resolved) = v != v ? '' : (resolved > 0 ? '' : '≈') . digits(v) . 'x'
unit(v) = v >= 999.5e6 ? 4 : v >= 999.5e3 ? 3 : v >= 999.5 ? 2 : 1
scaled(v) = v / 1000.0 ** (unit(v) - 1)
time_text(ns) = digits(scaled(ns)) . ' ' . word('ns µs ms s', unit(ns))
tic_text(v) = users_problem && v >= 1e12 ? sprintf('%g', v) : \
    sprintf('%g', scaled(v)) . (unit(v) > 1 ? ' ' . word('k M G', unit(v) - 1) : '')

set border 3 linecolor rgb '#606060'
set tics nomirror out scale 0.5 textcolor rgb '#000000'
set style line 1000 linecolor rgb '#E4E4E4' linewidth 1
set grid back linestyle 1000
set xtics offset 0, 0.4
set xlabel offset 0, 1
set ylabel offset 0.6, 0
set key off noautotitle
key_width = text_width(1, labels) + 70

# A user's problem opens with one figure. It is narrower, so that the page shows its text larger.
if (users_problem) {
    width = larger(larger(640, key_width + 480), 10 * strlen(heading))
}

# A key at the right, for the labels from `first` on. gnuplot's own drops the entries that it
# thinks will not fit.
key_row(i, first) = down(56 + 21 * (i - first))
side_key(first) = sprintf("do for [i = %d:labels] { " . \
    "set arrow 2000 + i from screen across(width - key_width + 12), key_row(i, %d) " . \
    "rto screen across(32), 0 nohead linestyle i; " . \
    "set label 2000 + i label[i] at screen across(width - key_width + 28), key_row(i, %d) " . \
    "offset 2.2, -0.2 point linestyle i }", first, first, first)

# For `using`, after an x: the interval of a row of label i, as an upright line.
interval = "(of(i, 'low')):(0):(column('high') - column('low')) " . \
    "with vectors nohead linestyle i dashtype 1 linewidth 1"
