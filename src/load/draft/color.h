/* Colours, as a world names them and as terminals of each ability can show them. */
#pragma once

enum color_kind { COLOR_NONE, COLOR_NAMED, COLOR_RGB };

struct color {
    enum color_kind kind;
    int value; /* the terminal's number for a name, from 0 to 15, or 0xrrggbb */
};

/* The terminal's sixteen colours in its own order, then NULL. */
extern const char *const color_names[];

/* Reads a name or "#rrggbb". Anything else gives COLOR_NONE. */
struct color color_parse(const char *text);

/* The terminal's number for the nearest colour, among 8, 16 or 256, or -1 for none. */
int color_number(struct color color, int available);

/* Among 256 colours, a pale shade of a colour and a deep one to show it on. */
int color_pale(struct color color);
int color_deep(struct color color);
