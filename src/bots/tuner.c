/* The tuner turns one knob at a time, and takes the one that moves the win rate furthest towards
 * the target. If that overshoots, it narrows the gap from both sides. Any error that is left is for
 * the other knobs to mend. */
#include "bots/tuner.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "bots/verdict.h"

enum { SHORTEST_GLANCE = 32, LONGEST_GLANCE = 128, GLANCES_IN_ALL = 16 };
static const double CLOSE_ENOUGH = 0.0075;

struct probe {
    int64_t value;
    double error; /* the rate less the target; NAN if the world is no good */
};

/* The games that a setting gets at first. They are fewer in a world that is slow to play. */
static int64_t glance_of(const struct tuning *tuning)
{
    double games =
        fmin(fmax((double)tuning->games / GLANCES_IN_ALL, SHORTEST_GLANCE), LONGEST_GLANCE);
    return llround(fmin(games, (double)tuning->games));
}

/* To mend an error that is within one standard deviation of the games would be to chase noise. */
static bool is_close(const struct tuning *tuning, double error)
{
    return fabs(error) <= fmax(CLOSE_ENOUGH, 0.5 / sqrt((double)tuning->games));
}

/* Returns the win rate less the target. It plays up to `most` games, but stops as soon as it is
 * clear that this setting misses. */
static double measure(const struct tuning *tuning, int64_t most)
{
    if (!tuning->prepare(tuning->context)) {
        return NAN;
    }
    int64_t won = 0;
    int64_t games = 0;
    for (bool doubt = true; doubt && games < most;) {
        int64_t count = games > 0 ? games : glance_of(tuning);
        count = count < most - games ? count : most - games;
        won += tuning->play(tuning->context, games, count);
        games += count;
        struct interval interval = verdict_interval(won, games);
        /* Looking again and again needs a wider margin than looking once. */
        doubt = fabs((double)won / (double)games - tuning->target) <=
                0.8 * (interval.high - interval.low);
    }
    return (double)won / (double)games - tuning->target;
}

static struct probe probe_at(const struct tuning *tuning, struct knob *knob, int64_t value,
                             int64_t most)
{
    int64_t was = knob->value;
    knob->value = value;
    struct probe probe = {value, measure(tuning, most)};
    knob->value = was;
    return probe;
}

/* Guesses the value that meets the target, by a straight line between two probes. The guess is kept
 * away from both ends, and a weight is rounded to two figures. */
static int64_t guess_between(const struct knob *knob, struct probe near, struct probe far)
{
    double share = isnan(far.error) ? 0.5 : near.error / (near.error - far.error);
    share = fmin(fmax(share, 0.25), 0.75);
    double from = (double)near.value;
    double to = (double)far.value;
    if (!knob->proportional) {
        return llround(from + share * (to - from));
    }
    double value = from > 0 && to > 0 ? from * pow(to / from, share) : from + share * (to - from);
    double grain = fmax(1, pow(10, floor(log10(fmax(1, value))) - 1));
    return llround(round(value / grain) * grain);
}

static bool is_beyond(struct probe probe, struct probe origin)
{
    return isnan(probe.error) || (probe.error > 0) != (origin.error > 0);
}

/* Returns the best setting from `near` to `far`. */
static struct probe home_in(const struct tuning *tuning, struct knob *knob, struct probe near,
                            struct probe far)
{
    for (;;) {
        struct probe best = fabs(far.error) < fabs(near.error) ? far : near;
        if (is_close(tuning, best.error) || !is_beyond(far, near)) {
            return best;
        }
        int64_t value = guess_between(knob, near, far);
        if ((value <= near.value) == (value <= far.value) || value == near.value ||
            value == far.value) {
            return best;
        }
        struct probe probe = probe_at(tuning, knob, value, tuning->games);
        if (is_beyond(probe, near)) {
            far = probe;
        } else {
            near = probe;
        }
    }
}

/* Returns the knob not yet turned that moves the rate furthest the right way, or -1, and sets `end`
 * to the value at which it does. Since only winnable maps are dealt, the rate may turn back before
 * a knob's limit, so the values halfway there are tried too. */
static int pick_knob(const struct tuning *tuning, const bool *turned, double error, int64_t *end)
{
    int best = -1;
    double furthest = -HUGE_VAL;
    int64_t games = glance_of(tuning);
    for (int i = 0; i < tuning->knob_count && !(best == 0 && furthest > fabs(error)); i++) {
        struct knob *knob = &tuning->knobs[i];
        struct probe here = {knob->value, 1};
        int64_t values[] = {knob->least, knob->most,
                            guess_between(knob, here, (struct probe){knob->least, -1}),
                            guess_between(knob, here, (struct probe){knob->most, -1})};
        for (size_t j = 0; j < COUNT_OF(values) && !turned[i]; j++) {
            bool fresh =
                values[j] != knob->value && values[j] >= knob->least && values[j] <= knob->most;
            double found = fresh ? probe_at(tuning, knob, values[j], games).error : NAN;
            double gain = error > 0 ? error - found : found - error;
            if (gain > furthest) {
                best = i;
                furthest = gain;
                *end = values[j];
            }
        }
    }
    return best;
}

void tuner_run(const struct tuning *tuning)
{
    bool *turned = memory_allocate((size_t)tuning->knob_count + 1, sizeof *turned);
    double error = measure(tuning, tuning->games);
    error = isnan(error) ? -1 : error;
    int64_t end = 0;
    for (int i = 0;
         !is_close(tuning, error) && (i = pick_knob(tuning, turned, error, &end)) >= 0;) {
        struct knob *knob = &tuning->knobs[i];
        struct probe best = home_in(tuning, knob, (struct probe){knob->value, error},
                                    probe_at(tuning, knob, end, tuning->games));
        knob->value = best.value;
        error = best.error;
        turned[i] = true;
    }
    free(turned);
}
