/* Diagnostics, in the form that compilers use, so that editors can jump to them. */
#include "load/source/diagnostics.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"

enum { MOST_DIAGNOSTICS = 1000, MOST_SHOWN = 20, BYTES_AROUND_CARET = 100 };

struct diagnostic {
    bool is_error;
    int level;
    const char *weekday;
    int order; /* these three sort the diagnostics */
    size_t offset;
    size_t serial;
    const char *where;
    const char *message;
    const char *details; /* the source line, the caret and the help */
};

PRINTF_LIKE(2, 0)
static const char *format_safely(struct arena *arena, const char *format, va_list arguments)
{
    struct buffer raw = {0};
    buffer_format_list(&raw, format, arguments);
    return utf8_escaped(arena, arena_keep(arena, &raw));
}

/* A tab is shown as a space, which keeps the caret in line. */
static void add_source_text(struct buffer *text, const char *from, const char *to)
{
    while (from < to) {
        const char *at = from;
        bool tab = utf8_next(&from) == '\t';
        utf8_add_escaped(text, tab ? " " : at, (size_t)(from - at));
    }
}

/* The location's line, or the part of a long one that is near it, and a caret beneath. */
static void add_source_line(struct buffer *details, struct location location)
{
    const char *caret = location_text(location);
    const char *from = caret;
    while (from > location.source->text && from[-1] != '\n' &&
           (caret - from < BYTES_AROUND_CARET || utf8_is_continuation(*from))) {
        from--;
    }
    const char *to = caret;
    while (*to != '\0' && *to != '\n' && to - caret < BYTES_AROUND_CARET) {
        utf8_next(&to);
    }
    buffer_format(details, "%5d | ", location.line);
    int margin = (int)details->length - 2;
    add_source_text(details, from, caret);
    int indent = utf8_text_width(buffer_text(details) + margin + 2);
    add_source_text(details, caret, to);
    buffer_format(details, "\n%*s| %*s^\n", margin, "", indent, "");
}

/* Whether one more diagnostic is to be kept. If there is no room for it, it is counted. */
static bool is_wanted(struct diagnostics *diagnostics, bool is_error)
{
    if (diagnostics->mute || (diagnostics->errors_only && !is_error)) {
        return false;
    }
    diagnostics->dropped += diagnostics->count == MOST_DIAGNOSTICS;
    return diagnostics->count < MOST_DIAGNOSTICS;
}

static void add_to_list(struct diagnostics *diagnostics, struct diagnostic item)
{
    diagnostics->items = memory_grow(diagnostics->items, &diagnostics->capacity,
                                     diagnostics->count + 1, sizeof item);
    item.serial = diagnostics->count;
    diagnostics->items[diagnostics->count++] = item;
}

PRINTF_LIKE(4, 0)
static void add_diagnostic(struct diagnostics *diagnostics, struct location location, bool is_error,
                           const char *format, va_list arguments)
{
    diagnostics->errors += is_error;
    diagnostics->kept_latest = false;
    if (!is_wanted(diagnostics, is_error)) {
        return;
    }
    struct arena *arena = &diagnostics->arena;
    location = location_for_user(location);
    const struct source *source = location.source;
    struct diagnostic item = {
        .is_error = is_error,
        .level = diagnostics->level,
        .weekday = diagnostics->weekday,
        .order = source != NULL ? source->order : 0,
        .offset = location.offset,
        .where = utf8_escaped(arena, source != NULL ? source->name : "treasure"),
        .message = format_safely(arena, format, arguments),
        .details = "",
    };
    if (source != NULL && location.line > 0) {
        struct buffer details = {0};
        add_source_line(&details, location);
        item.where = arena_format(arena, "%s:%d:%d", item.where, location.line, location.column);
        item.details = arena_keep(arena, &details);
    }
    add_to_list(diagnostics, item);
    diagnostics->kept_latest = true;
}

void report_error(struct diagnostics *diagnostics, struct location location, const char *format,
                  ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_diagnostic(diagnostics, location, true, format, arguments);
    va_end(arguments);
}

void report_warning(struct diagnostics *diagnostics, struct location location, const char *format,
                    ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_diagnostic(diagnostics, location, false, format, arguments);
    va_end(arguments);
}

void report_help(struct diagnostics *diagnostics, const char *format, ...)
{
    if (!diagnostics->kept_latest) {
        return;
    }
    struct diagnostic *item = &diagnostics->items[diagnostics->count - 1];
    va_list arguments;
    va_start(arguments, format);
    item->details = arena_format(&diagnostics->arena, "%s help: %s\n", item->details,
                                 format_safely(&diagnostics->arena, format, arguments));
    va_end(arguments);
}

static int compare_diagnostics(const void *a, const void *b)
{
    const struct diagnostic *first = a;
    const struct diagnostic *second = b;
    if (first->order != second->order) {
        return first->order < second->order ? -1 : 1;
    }
    if (first->offset != second->offset) {
        return first->offset < second->offset ? -1 : 1;
    }
    return (first->serial > second->serial) - (first->serial < second->serial);
}

/* A mistake in an anchored value is met once for each alias, but is worth telling only once. */
static bool is_repeat(const struct diagnostics *diagnostics, size_t index)
{
    const struct diagnostic *item = &diagnostics->items[index];
    while (index-- > 0 && diagnostics->items[index].offset == item->offset) {
        const struct diagnostic *earlier = &diagnostics->items[index];
        if (strcmp(earlier->where, item->where) == 0 &&
            strcmp(earlier->message, item->message) == 0) {
            return true;
        }
    }
    return false;
}

static void add_item(struct buffer *text, const struct diagnostic *item, bool color)
{
    const char *paint = item->is_error ? "\033[1;31m" : "\033[1;35m";
    buffer_format(text, "%s: %s%s:%s %s\n%s", item->where, color ? paint : "",
                  item->is_error ? "error" : "warning", color ? "\033[0m" : "", item->message,
                  item->details);
    if (item->level > 0) {
        buffer_format(text, " note: found in level %d\n", item->level);
    } else if (item->weekday != NULL) {
        buffer_format(text, " note: found on %s\n", item->weekday);
    }
}

void diagnostics_take(struct diagnostics *diagnostics, struct buffer *text, bool color)
{
    if (diagnostics->count > 1) {
        qsort(diagnostics->items, diagnostics->count, sizeof *diagnostics->items,
              compare_diagnostics);
    }
    /* Errors have the first claim on the room, wherever they are. */
    size_t room[2] = {MOST_SHOWN, MOST_SHOWN};
    for (size_t i = 0; i < diagnostics->count && room[false] > 0; i++) {
        room[false] -= diagnostics->items[i].is_error && !is_repeat(diagnostics, i);
    }
    size_t unshown = diagnostics->dropped;
    for (size_t i = 0; i < diagnostics->count; i++) {
        const struct diagnostic *item = &diagnostics->items[i];
        if (is_repeat(diagnostics, i)) {
            continue;
        }
        if (room[item->is_error] == 0) {
            unshown++;
        } else {
            room[item->is_error]--;
            add_item(text, item, color);
        }
    }
    if (unshown > 0) {
        buffer_format(text, "treasure: and %zu more; mend these first\n", unshown);
    }
    diagnostics_free(diagnostics);
}

void diagnostics_flush(struct diagnostics *diagnostics, bool color)
{
    struct buffer text = {0};
    diagnostics_take(diagnostics, &text, color);
    if (text.length > 0) {
        fflush(stdout); /* keeps the order when both go to one place */
        fputs(buffer_text(&text), stderr);
    }
    buffer_free(&text);
}

void diagnostics_free(struct diagnostics *diagnostics)
{
    arena_free(&diagnostics->arena);
    free(diagnostics->items);
    *diagnostics = (struct diagnostics){0};
}

void diagnostics_keep_in(struct diagnostics *diagnostics, struct arena *arena)
{
    for (size_t i = 0; i < diagnostics->arena.count; i++) {
        arena_adopt(arena, diagnostics->arena.blocks[i]);
    }
    arena_adopt(arena, (void *)diagnostics->arena.blocks);
    arena_adopt(arena, diagnostics->items);
}

void diagnostics_repeat(struct diagnostics *diagnostics, const struct diagnostics *earlier)
{
    struct arena *arena = &diagnostics->arena;
    for (size_t i = 0; i < earlier->count; i++) {
        struct diagnostic item = earlier->items[i];
        if (is_wanted(diagnostics, item.is_error)) {
            item.where = arena_format(arena, "%s", item.where);
            item.message = arena_format(arena, "%s", item.message);
            item.details = arena_format(arena, "%s", item.details);
            add_to_list(diagnostics, item);
        }
    }
    diagnostics->dropped += earlier->dropped;
    diagnostics->kept_latest = false;
}

void diagnostics_drop_level(struct diagnostics *diagnostics, int level)
{
    size_t kept = 0;
    for (size_t i = 0; i < diagnostics->count; i++) {
        if (diagnostics->items[i].level != level) {
            diagnostics->items[kept++] = diagnostics->items[i];
        }
    }
    diagnostics->count = kept;
    diagnostics->kept_latest = false;
}

const char *diagnostics_last_error(const struct diagnostics *diagnostics)
{
    for (size_t i = diagnostics->count; i-- > 0;) {
        if (diagnostics->items[i].is_error) {
            return diagnostics->items[i].message;
        }
    }
    return "";
}

void report_guess(const struct guess *guess, struct diagnostics *diagnostics)
{
    if (guess->best != NULL) {
        report_help(diagnostics, "did you mean '%s'?", guess->best);
    } else if (guess->candidates[0] != '\0') {
        report_help(diagnostics, "the choices are: %s", guess->candidates);
    }
}

void report_guess_among(const char *typed, const char *const *keywords,
                        struct diagnostics *diagnostics)
{
    struct guess guess = {.typed = typed};
    for (; *keywords != NULL; keywords++) {
        spelling_offer(&guess, *keywords);
    }
    report_guess(&guess, diagnostics);
}
