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
