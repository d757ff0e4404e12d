# Usage: awk -v within=PERCENT -f agreement.awk   A test of equivalence.
# Each line has a name, a tab, and one sample of the logarithm of a ratio that should be 1. A name
# agrees only if its whole 95% interval is within the margin, so noise can never make it pass.
# The status is 0 if all agree, 1 if one surely differs, and otherwise 3, for inconclusive.
BEGIN { FS = "\t"; margin = log(1 + within / 100); least_samples = 6 }

function percent(logarithm) { return 100 * (exp(logarithm) - 1) }

# Student's, to within 0.3% from five degrees of freedom.
function quantile(freedom) { return 1.96 + 2.37 / freedom + 3.5 / freedom ^ 2 }

function judge(name,    n, mean, variance, half, distance, verdict) {
    n = count[name]
    if (n < least_samples || name in unusable) {
        printf "%s: inconclusive, with fewer than %d samples or one that is no number\n", name, least_samples
        return "inconclusive"
    }
    mean = sum[name] / n
    variance = (squares[name] - n * mean ^ 2) / (n - 1)
    half = variance > 0 ? quantile(n - 1) * sqrt(variance / n) : 0
    distance = mean < 0 ? -mean : mean
    verdict = distance + half <= margin ? "agrees" : distance - half > margin ? "differs" : "inconclusive"
    printf "%s: %+.1f%% (%+.1f%% to %+.1f%%), %s\n", name, percent(mean), percent(mean - half),
        percent(mean + half), verdict
    return verdict
}

!($1 in count) { names[++all] = $1 }
$2 !~ /^-?[0-9]/ { unusable[$1] }
{ count[$1]++; sum[$1] += $2; squares[$1] += $2 ^ 2 }

END {
    for (i = 1; i <= all; i++)
        tally[judge(names[i])]++
    printf "Of %d, %d agree within %s%%, %d differ by more, and %d are inconclusive.\n", all,
        tally["agrees"], within, tally["differs"], tally["inconclusive"]
    exit tally["differs"] ? 1 : (all == 0 || tally["inconclusive"]) ? 3 : 0
}
