/* The notes of a Sokoban file. A paragraph belongs to the board that it touches. One that touches
 * none, or two, goes the way that most of the file's do. */
#include "load/sokoban/notes.h"

#include <string.h>
#include <strings.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-"

/* What some lines say. Each is NULL if they do not. */
struct paragraph {
    const char *title;
    const char *author;
    const struct line *first_comment;
    const struct line *last_comment;
};

/* The notes between two boards, or at either end of the file. */
struct gap {
    struct paragraph under; /* the paragraph that touches the board before, and no other */
    struct paragraph over;  /* the same for the board after */
    struct paragraph early; /* of the rest, the first that says each thing */
    struct paragraph late;  /* and the last that has a name */
};

/* What a note says, less the semicolon and the spaces before that. */
static const char *note_of(const struct line *line)
{
    return line->text + strspn(line->text, "; ");
}

static bool begins_with(const char *note, const char *word)
{
    return strncasecmp(note, word, strlen(word)) == 0;
}

/* The value of a note such as "Title: Shed", or NULL if it is not that field or is empty. */
static const char *field_of(const struct line *line, const char *name)
{
    const char *note = note_of(line);
    const char *value = begins_with(note, name) ? note + strlen(name) : "";
    value += strspn(value, " ");
    return *value != '\0' ? value : NULL;
}

/* A recorded solution, or a comment of several lines, runs on from such a heading. */
static bool begins_block(const char *note)
{
    return begins_with(note, "solution") || begins_with(note, "best solution") ||
           begins_with(note, "snapshot") || begins_with(note, "savegame") ||
           strcasecmp(note, "comment:") == 0;
}

/* A comment is a note that could be a name: it is no field, no line of dashes, and no route. */
static bool is_comment(const struct line *line)
{
    enum { LONGER_THAN_A_WORD = 12 };
    const char *note = note_of(line);
    size_t field = strspn(note, LETTERS);
    bool is_route =
        strspn(note, "lurdLURD0123456789()") == strlen(note) && strlen(note) >= LONGER_THAN_A_WORD;
    return note[strspn(note, "-_=*~#. ")] != '\0' && *note != ':' &&
           (field == 0 || note[field] != ':') && !is_route;
}

/* Reads the paragraph at the start of some lines, and steps past it. */
static struct paragraph read_paragraph(struct lines *lines)
{
    struct paragraph found = {0};
    bool in_block = false;
    for (; lines->first < lines->end && lines->first->kind != LINE_BLANK; lines->first++) {
        const struct line *line = lines->first;
        in_block =
            begins_block(note_of(line)) || (in_block && !begins_with(note_of(line), "comment-end"));
        found.title = found.title != NULL ? found.title : field_of(line, "title:");
        found.author = found.author != NULL ? found.author : field_of(line, "author:");
        if (!in_block && is_comment(line)) {
            found.first_comment = found.first_comment != NULL ? found.first_comment : line;
            found.last_comment = line;
        }
    }
    return found;
}

static bool has_name(struct paragraph paragraph)
{
    return paragraph.title != NULL || paragraph.last_comment != NULL;
}

/* What the first says, and what it leaves out as the second has it. */
static struct paragraph either(struct paragraph first, struct paragraph second)
{
    struct paragraph both = first.last_comment != NULL ? first : second;
    both.title = first.title != NULL ? first.title : second.title;
    both.author = first.author != NULL ? first.author : second.author;
    return both;
}

static struct gap read_gap(struct lines lines, bool board_before, bool board_after)
{
    struct gap gap = {.under = {0}};
    for (const struct line *start = lines.first; lines.first < lines.end; lines.first++) {
        bool under = board_before && lines.first == start;
        struct paragraph paragraph = read_paragraph(&lines);
        bool over = board_after && lines.first == lines.end;
        if (under != over) {
            *(under ? &gap.under : &gap.over) = paragraph;
        } else {
            gap.early = either(gap.early, paragraph);
            gap.late = has_name(paragraph) ? paragraph : either(gap.late, paragraph);
        }
        if (lines.first == lines.end) {
            break;
        }
    }
    return gap;
}

/* How a file is laid out. */
struct style {
    bool loose_titles_follow; /* Those that touch no board belong to the one before them. */
    bool loose_comments_follow;
    bool named_below; /* A comment under a board is its name, rather than one over it. */
    bool head_names; /* Even a loose title, or prose, at the head of the file names the first level.
                      */
};

static struct style find_style(const struct gap *gaps, size_t boards)
{
    struct paragraph head = either(gaps[0].over, gaps[0].late);
    struct paragraph tail = either(gaps[boards].under, gaps[boards].early);
    struct style style = {tail.title != NULL || head.title == NULL,
                          tail.last_comment != NULL && head.last_comment == NULL,
                          .head_names = boards == 1};
    int lead_of_below = 0;
    for (size_t i = 0; i < boards; i++) {
        style.loose_titles_follow |= gaps[i + 1].under.title != NULL;
        style.head_names |= i > 0 && has_name(either(gaps[i].over, gaps[i].late));
        lead_of_below += gaps[i + 1].under.last_comment != NULL;
        lead_of_below -=
            gaps[i].over.last_comment != NULL || (i > 0 && gaps[i].late.last_comment != NULL);
    }
    style.named_below = lead_of_below > 0 || style.loose_comments_follow;
    return style;
}

/* The notes that a board has over it. Loose fields at the head of the file are the pack's. */
static struct paragraph notes_over(struct gap gap, struct style style, bool is_head)
{
    struct paragraph loose = gap.late;
    bool titled = loose.title != NULL;
    if (style.loose_titles_follow || (is_head && !style.head_names)) {
        loose.title = NULL;
    }
    if (style.loose_titles_follow || (is_head && loose.title == NULL)) {
        loose.author = NULL;
    }
    if (style.loose_comments_follow || (titled && loose.title == NULL) ||
        (is_head && !style.head_names && loose.first_comment != loose.last_comment)) {
        loose.last_comment = NULL;
    }
    loose.title = has_name(gap.over) ? NULL : loose.title;
    return either(gap.over, loose);
}

static struct paragraph notes_under(struct gap gap, struct style style)
{
    struct paragraph loose = style.loose_titles_follow ? gap.early : (struct paragraph){0};
    loose.first_comment = loose.last_comment =
        style.loose_comments_follow ? gap.early.first_comment : NULL;
    return either(gap.under, loose);
}

static void name_level(struct sokoban_level *level, struct paragraph over, struct paragraph under,
                       bool named_below)
{
    const struct line *first = named_below ? under.first_comment : over.last_comment;
    const struct line *second = named_below ? over.last_comment : under.first_comment;
    const struct line *comment = first != NULL ? first : second;
    struct paragraph fields = either(under, over);
    level->name = fields.title != NULL ? fields.title : comment != NULL ? note_of(comment) : NULL;
    level->author = fields.author;
}

/* The head of the file speaks of the pack, but for what names the first level. If it gives no
 * author, its comments are the credit. */
static void read_head(struct arena *arena, struct lines head, struct sokoban_pack *pack)
{
    struct buffer comments = {0};
    const char *collection = NULL;
    const char *author = NULL;
    for (const struct line *line = head.first; line < head.end; line++) {
        const char *title = field_of(line, "title:");
        collection = collection != NULL ? collection : field_of(line, "collection:");
        author = author != NULL ? author : field_of(line, "author:");
        pack->name = pack->name != NULL || title == pack->levels[0].name ? pack->name : title;
        if ((is_comment(line) || begins_with(note_of(line), "copyright")) &&
            note_of(line) != pack->levels[0].name) {
            buffer_separate(&comments, " ");
            buffer_add(&comments, note_of(line));
        }
    }
    const char *credit = arena_keep(arena, &comments);
    pack->name = collection != NULL ? collection : pack->name;
    pack->credit = author != NULL ? arena_format(arena, "By %s", author) : credit;
}

void notes_read(struct arena *arena, struct lines file, struct sokoban_pack *pack)
{
    struct gap *gaps = arena_allocate(arena, pack->count + 1, sizeof *gaps);
    for (size_t i = 0; i <= pack->count; i++) {
        struct lines between = {i > 0 ? pack->levels[i - 1].board.end : file.first,
                                i < pack->count ? pack->levels[i].board.first : file.end};
        gaps[i] = read_gap(between, i > 0, i < pack->count);
    }
    struct style style = find_style(gaps, pack->count);
    for (size_t i = 0; i < pack->count; i++) {
        name_level(&pack->levels[i], notes_over(gaps[i], style, i == 0),
                   notes_under(gaps[i + 1], style), style.named_below);
    }
    read_head(arena, (struct lines){file.first, pack->levels[0].board.first}, pack);
}
