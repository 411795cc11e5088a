/* The settings file. */
#include "support/fixture.h"

#include <string.h>

#include "load/source/decode.h"
#include "ui/settings/settings.h"

static struct buffer messages;

static struct settings parse(const char *text)
{
    struct arena arena = {0};
    struct diagnostics diagnostics = {0};
    struct settings settings = settings_default();
    struct parse_context context = {&arena, .diagnostics = &diagnostics};
    settings_read(&settings, context, source_decode(context, "c.ini", text, strlen(text)));
    buffer_truncate(&messages, 0);
    diagnostics_take(&diagnostics, &messages, false);
    arena_free(&arena);
    return settings;
}

static void indentation_case_quotes_and_comments_do_not_matter(void **state)
{
    (void)state;
    struct settings settings = parse("[Display]\r  Colour = \"Never\"  # please\r  map = YES ; "
                                     "too\r\ticons: on\r[game]\rui=Screen");
    assert_string_equal(buffer_text(&messages), "");
    assert_int_equal(settings.color, WHEN_NEVER);
    assert_int_equal(settings.map, WHEN_ALWAYS);
    assert_int_equal(settings.front_end, FRONT_END_SCREEN);
    assert_true(settings.icons);
}

static void the_tail_of_a_long_line_is_never_a_setting(void **state)
{
    (void)state;
    struct buffer text = {0};
    buffer_format(&text, "[display]\ncolor = never\n;%198scolor = always\n", "");
    assert_int_equal(parse(buffer_text(&text)).color, WHEN_NEVER);
    assert_string_equal(buffer_text(&messages), "");
    buffer_format(&text, "map = yes%190scolor = always\n", "");
    assert_int_equal(parse(buffer_text(&text)).color, WHEN_NEVER);
    assert_contains(buffer_text(&messages), "c.ini:4:1: error: this line is too long");
    buffer_free(&text);
}

static void every_mistake_is_told_with_its_line(void **state)
{
    (void)state;
    parse("ui = text\n[display]\ncolr = never\nmap = maybe\nmap = no\nworld = x\njunk\n[oops\n"
          "icons =\n[kees]\nnorth = w\n");
    static const char *const expected[] = {
        "c.ini:1:1: error: this key is in no section",
        "c.ini:3:1: error: unknown key 'colr'",
        "did you mean 'color'?",
        "c.ini:4:7: error: unknown value 'maybe'",
        "c.ini:5:1: error: 'map' is repeated: it is already on line 4",
        "it belongs under [game]",
        "c.ini:7:1: error: this line has no '='",
        "c.ini:8:1: error",
        "c.ini:9:8: error: 'icons' has no value",
        "c.ini:10:1: error: unknown section 'kees'",
    };
    for (size_t i = 0; i < sizeof expected / sizeof expected[0]; i++) {
        assert_contains(buffer_text(&messages), expected[i]);
    }
}

static void a_bound_key_is_taken_from_its_default_action(void **state)
{
    (void)state;
    struct keymap keymap = parse("[keys]\nnorth = W, up\nwest = a\n").keymap;
    assert_string_equal(buffer_text(&messages), "");
    assert_int_equal(keymap_command(&keymap, 'w'), COMMAND_NORTH);
    assert_int_equal(keymap_command(&keymap, KEYMAP_UP), COMMAND_NORTH);
    assert_int_equal(keymap_command(&keymap, 'a'), COMMAND_WEST);
    assert_int_equal(keymap_command(&keymap, 'n'), COMMAND_UNKNOWN);
    assert_int_equal(keymap_command(&keymap, 's'), COMMAND_SOUTH);
}

static void binding_one_key_twice_is_an_error_with_its_line(void **state)
{
    (void)state;
    parse("[keys]\nhint = i\nnorth = q\n");
    assert_contains(buffer_text(&messages), "c.ini:3:1: warning: this leaves quit with no key");
    parse("[keys]\nnorth = k\nsouth = j, K\neast = rihgt\nwest = ,\n");
    assert_contains(buffer_text(&messages),
                    "c.ini:3:12: error: the key 'k' is bound twice: line 2");
    assert_contains(buffer_text(&messages), "did you mean 'right'?");
    assert_contains(buffer_text(&messages), "c.ini:5:8: error: unknown key ''");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(indentation_case_quotes_and_comments_do_not_matter),
        cmocka_unit_test(the_tail_of_a_long_line_is_never_a_setting),
        cmocka_unit_test(every_mistake_is_told_with_its_line),
        cmocka_unit_test(a_bound_key_is_taken_from_its_default_action),
        cmocka_unit_test(binding_one_key_twice_is_an_error_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
