/* Reading the colours of a world file, and fitting them to a terminal. */
#include "load/draft/color.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/spelling.h"

enum { BLACK = 0, WHITE = 7, GRAY = 8, CUBE_START = 16, GRAYS_START = 232, GRAY_COUNT = 24 };

const char *const color_names[] = {
    "black",        "red",
    "green",        "yellow",
    "blue",         "magenta",
    "cyan",         "white",
    "gray",         "bright_red",
    "bright_green", "bright_yellow",
    "bright_blue",  "bright_magenta",
    "bright_cyan",  "bright_white",
    NULL,
};

struct color color_parse(const char *text)
{
    if (text[0] == '#' && strlen(text) == 7 && strspn(text + 1, "0123456789abcdefABCDEF") == 6) {
        return (struct color){COLOR_RGB, (int)strtol(text + 1, NULL, 16)};
    }
    int number = spelling_is(text, "bright_black") ? GRAY : spelling_find(text, color_names);
    return (struct color){number < 0 ? COLOR_NONE : COLOR_NAMED, number};
}

/* The nearest of the six levels of xterm's colour cube: 0, 95, 135, 175, 215 and 255. */
static int cube_level(int part)
{
    return part < 48 ? 0 : number_max(1, (part - 35) / 40);
}

static int nearest_to_rgb(int rgb, int available)
{
    int red = rgb >> 16;
    int green = (rgb >> 8) & 0xff;
    int blue = rgb & 0xff;
    int high = number_max(red, number_max(green, blue));
    int low = number_min(red, number_min(green, blue));
    int middle = (high + low) / 2;
    if (available >= 256 && high - low < 16) {
        return GRAYS_START + number_clamp((middle - 3) / 10, 0, GRAY_COUNT - 1);
    }
    if (available >= 256) {
        return CUBE_START + 36 * cube_level(red) + 6 * cube_level(green) + cube_level(blue);
    }
    return high - low < 32 ? GRAY : (red > middle) | (green > middle) << 1 | (blue > middle) << 2;
}

int color_number(struct color color, int available)
{
    if (color.kind == COLOR_NONE) {
        return -1;
    }
    int number = color.kind == COLOR_RGB ? nearest_to_rgb(color.value, available) : color.value;
    if (available <= GRAY) {
        number %= GRAY;
    }
    /* Black or white would vanish on one background or the other. The terminal's own cannot. */
    return number == BLACK || number == WHITE || number == GRAY + WHITE ? -1 : number;
}

/* The colour of the cube that has the level `high` for each of a colour's strong parts, and `low`
 * for the others; or else `gray`. */
static int shade(struct color color, int low, int high, int gray)
{
    int parts = color_number(color, 8); /* a bit each for red, green and blue */
    if (parts < 0) {
        return gray;
    }
    return CUBE_START + 36 * (parts & 1 ? high : low) + 6 * (parts & 2 ? high : low) +
           (parts & 4 ? high : low);
}

int color_pale(struct color color)
{
    if (color.kind != COLOR_RGB) {
        return shade(color, 2, 4, GRAYS_START + 19);
    }
    int rgb = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
        /* Each part goes a third of the way to white. */
        rgb |= (85 + 2 * (color.value >> shift & 0xff) / 3) << shift;
    }
    return nearest_to_rgb(rgb, 256);
}

int color_deep(struct color color)
{
    return shade(color, 0, 1, GRAYS_START + 7);
}
