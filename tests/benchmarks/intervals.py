"""95% confidence intervals."""

import math
from statistics import fmean, median, stdev

Z = 1.96


def mean_interval(samples):
    """By Student's t, from the first terms of its expansion about the normal."""
    if len(samples) < 2:
        return fmean(samples), math.nan, math.nan
    freedom = len(samples) - 1
    t = Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
    middle, half = fmean(samples), t * stdev(samples) / math.sqrt(len(samples))
    return middle, middle - half, middle + half


def median_interval(samples):
    """By ranks."""
    ordered = sorted(samples)
    rank = max(int((len(ordered) - Z * math.sqrt(len(ordered))) / 2) - 1, 0)
    return median(ordered), ordered[rank], ordered[-1 - rank]


def share_interval(wins, games):
    """Wilson's, in per cent."""
    share, spread = wins / games, Z * Z / games
    middle = (share + spread / 2) / (1 + spread)
    half = Z * math.sqrt(share * (1 - share) / games + spread / (4 * games)) / (1 + spread)
    return 100 * share, 100 * (middle - half), 100 * (middle + half)


def shown(interval, digits=1):
    return "{:,.{d}f} ({:,.{d}f} to {:,.{d}f})".format(*interval, d=digits)
