/* Wrapping by display width. */
#include "support/fixture.h"

#include <locale.h>

#include "ui/wrap.h"

static void assert_wraps(const char *text, int columns, const char *expected)
{
    struct buffer lines = {0};
    while (*text != '\0') {
        const char *start = text;
        buffer_add_bytes(&lines, start, wrap_next_line(&text, columns));
        buffer_add_char(&lines, '|');
    }
    assert_string_equal(buffer_text(&lines), expected);
    buffer_free(&lines);
}

static void lines_break_at_spaces_and_else_in_mid_word(void **state)
{
    (void)state;
    assert_wraps("one two three", 7, "one two|three|");
    assert_wraps("a\n\n  b", 7, "a||  b|");
    assert_wraps("abcdefgh", 3, "abc|def|gh|");
    assert_wraps("ab", 0, "a|b|");
}

static void wide_characters_take_two_columns(void **state)
{
    (void)state;
    if (setlocale(LC_CTYPE, "C.UTF-8") == NULL) {
        skip();
    }
    assert_wraps("一片茂密的森林", 7, "一片茂|密的森|林|");
    assert_wraps("一片茂。密", 6, "一片|茂。密|");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_break_at_spaces_and_else_in_mid_word),
        cmocka_unit_test(wide_characters_take_two_columns),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
