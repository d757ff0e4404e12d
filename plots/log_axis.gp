# call 'log_axis.gp' 'x' LOW HIGH [ROOM]: a logarithmic axis with round tics, named by tic_text().
# ROOM is 1 for an axis of the usual length, and less for one that has room for fewer tics.
# gnuplot's own tics leave a range of less than a decade almost bare.
axis_low = ARGV[2]
axis_high = ARGV[3]
decades = log10(axis_high / axis_low) / (ARGC > 3 ? ARGV[4] : 1)
steps = decades > 3.2 ? '1' : decades > 2.6 ? '1 3' : decades > 0.9 ? '1 2 5' : \
    decades > 0.45 ? '1 1.5 2 3 5 7' : '1 1.2 1.5 2 2.5 3 4 5 6 7 8 9'
stride = ceil(decades / 6)
tic_list = ''
do for [power = stride * floor(log10(axis_low) / stride):ceil(log10(axis_high)):stride] {
    do for [step in steps] {
        tic = step * 10.0 ** power
        tic_list = tic_list . sprintf(", '%s' %g", tic_text(tic), tic)
    }
}
eval sprintf('set logscale %s; set %srange [axis_low:axis_high]', ARG1, ARG1)
eval sprintf('set %stics (%s); unset m%stics', ARG1, tic_list[2:], ARG1)
