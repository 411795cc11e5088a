/* Small functions on integers that C lacks, such as the minimum and the maximum. */
#pragma once

static inline int number_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int number_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int number_clamp(int value, int low, int high)
{
    return number_min(number_max(value, low), high);
}

/* The numbers from `first` up to, but not including, `end`. */
struct span {
    int first;
    int end;
};
