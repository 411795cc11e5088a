/* The full-screen layout: a title, the map and its panel, the log, and a line of keys. */
#include "ui/screen/screen.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "play/scene/say.h"
#include "ui/screen/screen_legend.h"
#include "ui/screen/screen_map.h"
#include "ui/screen/screen_panel.h"
#include "ui/wrap.h"

enum { LOG_ROWS = 3, PANEL_COLUMNS = 36, WIDEST_PANEL = 60, PANEL_ROWS = 19, GAP = 2 };

static void put(struct screen *screen, struct area *row, enum tone tone, const char *words)
{
    canvas_put(&screen->canvas, row, canvas_ink(tone), words);
}

static void put_phrase(struct screen *screen, struct area *row, enum tone tone, const char *phrase)
{
    put(screen, row, tone, say(screen->scene.play, phrase, NULL));
}

static void draw_title(struct screen *screen, struct area row)
{
    const char *banner =
        utf8_trimmed(screen->scene.play->arena, scene_words(&screen->scene, PART_BANNER));
    int width = number_min(utf8_text_width(banner), row.columns);
    put(screen, &(struct area){row.top, row.left + row.columns - width, 1, width}, TONE_PLAIN,
        banner);
    row.columns -= width + GAP;
    put(screen, &row, TONE_BOLD, scene_words(&screen->scene, PART_HEADING));
}

static const char *keys_of(const struct screen *screen, enum command command, int most)
{
    return keymap_keys(screen->scene.play->arena, &screen->settings->keymap, command, most);
}

static void put_key(struct screen *screen, struct area *row, const char *keys, const char *word)
{
    if (*keys != '\0') {
        put(screen, row, TONE_BOLD, keys);
        put(screen, row, TONE_PLAIN, arena_format(screen->scene.play->arena, " %s  ", word));
    }
}

/* The arrows, if they step, and otherwise a key for each step. */
static const char *name_move_keys(const struct screen *screen)
{
    struct buffer keys = {0};
    bool arrows = true;
    for (enum command command = 0; command_is_step(command); command++) {
        buffer_separate(&keys, " ");
        buffer_add(&keys, keys_of(screen, command, 1));
        arrows &=
            keymap_command(&screen->settings->keymap, KEYMAP_ARROWS + (int)command) == command;
    }
    const char *letters = arena_keep(screen->scene.play->arena, &keys);
    return arrows ? canvas_glyph(&screen->canvas, "↑↓←→", "^v<>") : letters;
}

static bool suits(const struct screen *screen, enum command command)
{
    if (screen->replayed != NULL) {
        return command_is_step(command) || command == COMMAND_HELP || command == COMMAND_QUIT;
    }
    return scene_suits(&screen->scene, command);
}

static bool is_listed(const struct screen *screen, enum command command)
{
    const struct playthrough *play = screen->scene.play;
    if (command_is_note(command) && !play->loaded->world.logic && !screen->pointing) {
        return false; /* The line is short, and there a player has little use for notes. */
    }
    bool at_end = command != COMMAND_NEW || playthrough_is_over(play);
    bool of_use = command != COMMAND_REDO || playthrough_can_redo(play);
    bool onward = screen->onward.words != NULL && screen->onward.daily == NULL &&
                  screen->onward.command == command;
    return suits(screen, command) && scene_offers(&screen->scene, command) && at_end && of_use &&
           !onward;
}

/* The last three are always shown, and any other only if it leaves room for them. */
static void put_command_keys(struct screen *screen, struct area row)
{
    static const enum command listed[] = {COMMAND_WAIT,  COMMAND_GO,   COMMAND_ASK,  COMMAND_FLAG,
                                          COMMAND_SAFE,  COMMAND_HINT, COMMAND_UNDO, COMMAND_REDO,
                                          COMMAND_AGAIN, COMMAND_NEW,  COMMAND_MENU, COMMAND_HELP,
                                          COMMAND_QUIT};
    enum { ALWAYS_SHOWN = 3 };
    int widths[COUNT_OF(listed)];
    int kept = 0;
    for (size_t i = 0; i < COUNT_OF(listed); i++) {
        widths[i] = utf8_text_width(keys_of(screen, listed[i], 1)) + 1 +
                    utf8_text_width(scene_name_of(&screen->scene, listed[i]));
        kept += i + ALWAYS_SHOWN >= COUNT_OF(listed) && is_listed(screen, listed[i])
                    ? GAP + widths[i]
                    : 0;
    }
    for (size_t i = 0; i < COUNT_OF(listed); i++) {
        if (is_listed(screen, listed[i]) &&
            (i + ALWAYS_SHOWN >= COUNT_OF(listed) || widths[i] + kept <= row.columns)) {
            put_key(screen, &row, keys_of(screen, listed[i], 1),
                    scene_name_of(&screen->scene, listed[i]));
        }
    }
}

static void draw_keys(struct screen *screen, struct area row)
{
    if (screen->asking != COMMAND_UNKNOWN) {
        put_phrase(screen, &row, TONE_BOLD, command_forms[screen->asking].word);
        put(screen, &row, TONE_BOLD, ": ");
        put_phrase(screen, &row, TONE_PLAIN, "which_target");
        put(screen, &row, TONE_PLAIN, " ");
        put(screen, &row, TONE_BOLD, screen->typed.text);
        return;
    }
    if (screen->replayed != NULL) {
        put(screen, &row, TONE_PLAIN,
            say(screen->scene.play, "replay_step",
                WITH(numeral((int64_t)screen->scene.play->record.log.letters.length).text,
                     numeral((int64_t)screen->replayed->letters.length).text)));
        put(screen, &row, TONE_PLAIN, "   ");
        put_key(screen, &row, keys_of(screen, COMMAND_WEST, 2),
                say(screen->scene.play, "key_back", NULL));
        put_key(screen, &row, keys_of(screen, COMMAND_EAST, 2),
                say(screen->scene.play, "key_forward", NULL));
    } else if (screen->onward.words != NULL) {
        put_key(screen, &row, keys_of(screen, COMMAND_NEXT, 1), screen->onward.words);
    } else if (!playthrough_is_over(screen->scene.play)) {
        put_key(screen, &row, name_move_keys(screen),
                say(screen->scene.play, screen->pointing ? "key_point" : "key_move", NULL));
    }
    put_command_keys(screen, row);
}

/* As many whole entries as fit, the oldest at the top. Only the latest is at full strength. */
static void draw_log(struct screen *screen, struct area area)
{
    int count = 1;
    int rows = wrap_count_lines(buffer_text(&screen->log[0]), area.columns);
    for (; count < SCREEN_LOG_ENTRIES; count++) {
        rows += wrap_count_lines(buffer_text(&screen->log[count]), area.columns);
        if (rows > area.rows) {
            break;
        }
    }
    while (count-- > 0) {
        canvas_write(&screen->canvas, &area, area.rows,
                     canvas_ink(count > 0 ? TONE_FAINT : TONE_PLAIN),
                     buffer_text(&screen->log[count]));
    }
}

static void draw_game(struct screen *screen, struct area area)
{
    struct area map = screen_fit_map(
        screen,
        (struct area){.rows = area.rows - LOG_ROWS - 2,
                      .columns = area.columns - GAP - number_min(PANEL_COLUMNS, area.columns / 2)});
    int map_columns = map.columns;
    int panel_columns = number_min(area.columns - map_columns - GAP, WIDEST_PANEL);
    int columns =
        number_min(area.columns, number_max(map_columns + GAP + panel_columns, USUAL_COLUMNS));
    area.left = (area.columns - columns) / 2;
    area.columns = columns;

    /* The log grows to hold a long entry, and takes whatever the map leaves. */
    int log_rows = number_clamp(wrap_count_lines(buffer_text(&screen->log[0]), columns), LOG_ROWS,
                                number_max(area.rows / 3, area.rows - 2 - map.rows));
    draw_title(screen, area_take_rows(&area, 1));
    struct area middle = area_take_rows(
        &area, number_min(area.rows - log_rows - 1, number_max(map.rows, PANEL_ROWS + 2)));
    screen_draw_map(screen, (struct area){middle.top, middle.left, middle.rows, map_columns});
    struct area beside =
        screen_draw_panel(screen, (struct area){middle.top + 1, middle.left + map_columns + GAP,
                                                middle.rows - 1, panel_columns});
    struct area under = {middle.top + map.rows, middle.left, number_max(middle.rows - map.rows, 0),
                         map_columns};
    screen_draw_legend(
        screen, screen_legend_room(under) > screen_legend_room(beside) ? under : beside, false);
    draw_log(screen, area_take_rows(&area, area.rows - 1));
    draw_keys(screen, area);
}

/* A level's intro is part of the rules, since it may have one of its own. */
static const char *say_rules(const struct scene *scene)
{
    const struct playthrough *play = scene->play;
    const struct world *world = &play->loaded->world;
    return arena_format(play->arena, "%s%s%s%s%s%s",
                        play->loaded->level > 0 ? scene_words(scene, PART_INTRO) : "",
                        scene_words(scene, PART_GOAL), scene_words(scene, PART_MEASURES),
                        world->logic ? say_remark(play, "about_cursor") : "",
                        world->fair ? say_remark(play, "commands_fair") : "",
                        world->fair ? say_remark(play, "about_costs") : "");
}

static void draw_help_keys(struct screen *screen, struct area keys)
{
    static const char *const replay_words[DIRECTION_COUNT] = {[DIRECTION_NORTH] = "key_start",
                                                              [DIRECTION_SOUTH] = "key_end",
                                                              [DIRECTION_WEST] = "key_back",
                                                              [DIRECTION_EAST] = "key_forward"};
    int count = 0;
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        count += suits(screen, command);
    }
    int width = keys.columns / number_max((count - 1) / DIRECTION_COUNT + 1, 3);
    int shown = 0;
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        bool replaying = screen->replayed != NULL;
        if (suits(screen, command)) {
            struct area entry = {keys.top + shown % DIRECTION_COUNT,
                                 keys.left + shown / DIRECTION_COUNT * width, 1, width};
            put_key(screen, &entry, keys_of(screen, command, KEYMAP_SIZE),
                    replaying && command_is_step(command)
                        ? say(screen->scene.play, replay_words[command], NULL)
                        : scene_name_of(&screen->scene, command));
            shown++;
        }
    }
}

/* The last page has the keys and the legend. Rules that do not fit above them get pages before it.
 */
static void draw_help(struct screen *screen, struct area area)
{
    draw_title(screen, area_take_rows(&area, 2));
    struct area foot = {area.top + --area.rows, area.left, 1, area.columns};
    const char *rules = say_rules(&screen->scene);
    const char *first = rules;
    for (int line = 0; line < screen->help_page * area.rows; line++) {
        first = line % area.rows == 0 ? rules : first;
        wrap_next_line(&rules, area.columns);
    }
    const char *page = arena_copy(screen->scene.play->arena, first, (size_t)(rules - first));
    screen->help_goes_on = wrap_count_lines(page, area.columns) > area.rows / 3;
    put_phrase(screen, &foot, TONE_BOLD, screen->help_goes_on ? "key_more" : "key_any");
    canvas_write(&screen->canvas, &area, area.rows, canvas_ink(TONE_PLAIN), page);
    if (!screen->help_goes_on) {
        area_take_rows(&area, *page != '\0');
        draw_help_keys(screen, area_take_rows(&area, DIRECTION_COUNT + 1));
        screen_draw_legend(screen, area, true);
    }
}

bool screen_draw(struct screen *screen)
{
    struct area area = canvas_clear();
    bool fits = area.columns >= SCREEN_LEAST_COLUMNS && area.rows >= SCREEN_LEAST_ROWS;
    if (!fits) {
        canvas_write(
            &screen->canvas, &area, area.rows, canvas_ink(TONE_PLAIN),
            say(screen->scene.play, "too_small",
                WITH(numeral(SCREEN_LEAST_COLUMNS).text, numeral(SCREEN_LEAST_ROWS).text)));
    } else if (screen->help_page > 0) {
        draw_help(screen, area);
    } else {
        draw_game(screen, area);
    }
    canvas_show();
    return fits;
}
