/* The full-screen layout: a title, the map and its panel, the log, and a line of keys. */
#include "ui/screen/screen.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "play/say.h"

enum { LOG_ROWS = 3, PANEL_COLUMNS = 36, WIDEST_PANEL = 60, PANEL_ROWS = 19, GAP = 2 };

static void put_phrase(struct scene *scene, struct area *row, enum tone tone, enum phrase phrase,
                       const char *const *values)
{
    struct buffer text = {0};
    say(scene->hunt, &text, phrase, values);
    canvas_put(&scene->canvas, row, canvas_ink(tone), buffer_text(&text));
    buffer_free(&text);
}

static void write_phrase(struct scene *scene, struct area *area, int most_rows, enum phrase phrase,
                         const char *const *values)
{
    struct buffer text = {0};
    say(scene->hunt, &text, phrase, values);
    canvas_write(&scene->canvas, area, most_rows, canvas_ink(TONE_PLAIN), buffer_text(&text));
    buffer_free(&text);
}

static void draw_title(struct scene *scene, struct area row)
{
    struct buffer banner = {0};
    say(scene->hunt, &banner, PHRASE_BANNER, NULL);
    int width = number_min(utf8_text_width(buffer_text(&banner)), row.columns);
    struct area right = {row.top, row.left + row.columns - width, 1, width};
    canvas_put(&scene->canvas, &right, canvas_ink(TONE_PLAIN), buffer_text(&banner));
    buffer_free(&banner);
    row.columns -= width + GAP;
    put_phrase(scene, &row, TONE_BOLD, PHRASE_SCREEN_TITLE, NULL);
}

static void put_key(struct scene *scene, struct area *row, const char *keys, enum phrase word)
{
    if (*keys != '\0') {
        canvas_put(&scene->canvas, row, canvas_ink(TONE_BOLD), keys);
        canvas_put(&scene->canvas, row, canvas_ink(TONE_PLAIN), " ");
        put_phrase(scene, row, TONE_PLAIN, word, NULL);
        canvas_put(&scene->canvas, row, canvas_ink(TONE_PLAIN), "  ");
    }
}

static void put_action(struct scene *scene, struct area *row, enum command command, int most_keys,
                       enum phrase word)
{
    struct buffer keys = {0};
    keymap_add_keys(&scene->settings->keymap, command, most_keys, &keys);
    put_key(scene, row, buffer_text(&keys), word);
    buffer_free(&keys);
}

static void put_move_keys(struct scene *scene, struct area *row)
{
    const struct keymap *keymap = &scene->settings->keymap;
    struct buffer keys = {0};
    bool arrows = true;
    for (enum command command = 0; command_is_step(command); command++) {
        buffer_separate(&keys, " ");
        keymap_add_keys(keymap, command, 1, &keys);
        arrows &= keymap_command(keymap, KEYMAP_ARROWS + (int)command) == command;
    }
    buffer_add(&keys, arrows ? canvas_glyph(&scene->canvas, " ↑ ↓ ← →", " ^ v < >") : "");
    put_key(scene, row, buffer_text(&keys), PHRASE_KEY_MOVE);
    buffer_free(&keys);
}

static bool suits(const struct scene *scene, enum command command)
{
    if (scene->replayed != NULL) {
        return command_is_step(command) || command == COMMAND_HELP || command == COMMAND_QUIT;
    }
    return hunt_suits(scene->hunt, command);
}

bool scene_offers(const struct scene *scene, enum command command)
{
    return suits(scene, command) && hunt_offers(scene->hunt, command);
}

static void draw_keys(struct scene *scene, struct area row)
{
    static const enum command listed[] = {COMMAND_NEXT, COMMAND_GO,    COMMAND_ASK, COMMAND_HINT,
                                          COMMAND_UNDO, COMMAND_AGAIN, COMMAND_NEW, COMMAND_MENU,
                                          COMMAND_HELP, COMMAND_QUIT};
    if (scene->asking != COMMAND_UNKNOWN) {
        put_phrase(scene, &row, TONE_BOLD, command_forms[scene->asking].word, NULL);
        canvas_put(&scene->canvas, &row, canvas_ink(TONE_BOLD), ": ");
        put_phrase(scene, &row, TONE_PLAIN, PHRASE_WHICH_TARGET, NULL);
        canvas_put(&scene->canvas, &row, canvas_ink(TONE_PLAIN), " ");
        canvas_put(&scene->canvas, &row, canvas_ink(TONE_BOLD), scene->typed.text);
        return;
    }
    if (scene->replayed != NULL) {
        put_phrase(scene, &row, TONE_PLAIN, PHRASE_REPLAY_STEP,
                   WITH(numeral((int64_t)hunt_record(scene->hunt)->log.count).text,
                        numeral((int64_t)scene->replayed->count).text));
        canvas_put(&scene->canvas, &row, canvas_ink(TONE_PLAIN), "   ");
        put_action(scene, &row, COMMAND_WEST, 2, PHRASE_KEY_BACK);
        put_action(scene, &row, COMMAND_EAST, 2, PHRASE_KEY_FORWARD);
    } else if (!hunt_is_over(scene->hunt)) {
        put_move_keys(scene, &row);
    }
    for (size_t i = 0; i < COUNT_OF(listed); i++) {
        if (scene_offers(scene, listed[i])) {
            put_action(scene, &row, listed[i], 1, command_forms[listed[i]].word);
        }
    }
}

/* As many whole entries as fit, the oldest at the top. Only the latest is at full strength. */
static void draw_log(struct scene *scene, struct area area)
{
    int count = 1;
    int rows = canvas_count_rows(buffer_text(&scene->log[0]), area.columns);
    for (; count < SCENE_LOG_ENTRIES; count++) {
        rows += canvas_count_rows(buffer_text(&scene->log[count]), area.columns);
        if (rows > area.rows) {
            break;
        }
    }
    while (count-- > 0) {
        canvas_write(&scene->canvas, &area, area.rows,
                     canvas_ink(count > 0 ? TONE_FAINT : TONE_PLAIN),
                     buffer_text(&scene->log[count]));
    }
}

static void draw_game(struct scene *scene, struct area area)
{
    struct area map =
        scene_fit_map(scene, (struct area){.rows = area.rows - LOG_ROWS - 2,
                                           .columns = area.columns - GAP -
                                                      number_min(PANEL_COLUMNS, area.columns / 2)});
    int map_columns = map.columns;
    int panel_columns = number_min(area.columns - map_columns - GAP, WIDEST_PANEL);
    int columns =
        number_min(area.columns, number_max(map_columns + GAP + panel_columns, USUAL_COLUMNS));
    area.left = (area.columns - columns) / 2;
    area.columns = columns;

    /* The log grows to hold a long entry, and takes whatever the map leaves. */
    int log_rows = number_clamp(canvas_count_rows(buffer_text(&scene->log[0]), columns), LOG_ROWS,
                                number_max(area.rows / 3, area.rows - 2 - map.rows));
    draw_title(scene, area_take_rows(&area, 1));
    struct area middle = area_take_rows(
        &area, number_min(area.rows - log_rows - 1, number_max(map.rows, PANEL_ROWS + 2)));
    scene_draw_map(scene, (struct area){middle.top, middle.left, middle.rows, map_columns});
    scene_draw_panel(scene, (struct area){middle.top + 1, middle.left + map_columns + GAP,
                                          middle.rows - 1, panel_columns});
    draw_log(scene, area_take_rows(&area, area.rows - 1));
    draw_keys(scene, area);
}

static void draw_help(struct scene *scene, struct area area)
{
    draw_title(scene, area_take_rows(&area, 2));
    struct area foot = {area.top + --area.rows, area.left, 1, area.columns};
    put_phrase(scene, &foot, TONE_BOLD, PHRASE_KEY_ANY, NULL);
    write_phrase(scene, &area, area.rows / 4, PHRASE_GOAL, NULL);
    area_take_rows(&area, 1);

    static const enum phrase replay_words[DIRECTION_COUNT] = {[DIRECTION_NORTH] = PHRASE_KEY_START,
                                                              [DIRECTION_SOUTH] = PHRASE_KEY_END,
                                                              [DIRECTION_WEST] = PHRASE_KEY_BACK,
                                                              [DIRECTION_EAST] =
                                                                  PHRASE_KEY_FORWARD};
    struct area keys = area_take_rows(&area, DIRECTION_COUNT + 1);
    int width = keys.columns / (suits(scene, COMMAND_GO) ? 4 : 3);
    int shown = 0;
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        bool replaying = scene->replayed != NULL;
        if (suits(scene, command)) {
            struct area entry = {keys.top + shown % DIRECTION_COUNT,
                                 keys.left + shown / DIRECTION_COUNT * width, 1, width};
            put_action(scene, &entry, command, KEYMAP_SIZE,
                       replaying && command_is_step(command) ? replay_words[command]
                                                             : command_forms[command].word);
            shown++;
        }
    }
    scene_draw_legend(scene, area, true);
}

bool scene_draw(struct scene *scene)
{
    struct area area = canvas_clear();
    bool fits = area.columns >= SCENE_LEAST_COLUMNS && area.rows >= SCENE_LEAST_ROWS;
    if (!fits) {
        write_phrase(scene, &area, area.rows, PHRASE_TOO_SMALL,
                     WITH(numeral(SCENE_LEAST_COLUMNS).text, numeral(SCENE_LEAST_ROWS).text));
    } else if (scene->helping) {
        draw_help(scene, area);
    } else {
        draw_game(scene, area);
    }
    canvas_show();
    return fits;
}
