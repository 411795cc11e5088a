/* Decoding files as editors save them. */
#include "support/fixture.h"

#include "base/utf8.h"
#include "load/source/decode.h"
#include "load/source/source.h"

#define assert_decodes(bytes, result, text) check(bytes, sizeof(bytes) - 1, result, text)

static const char DECODE_OK[] = "";
static const char DECODE_INVALID[] = "the bytes here are not UTF-8";
static const char DECODE_CONTROL[] = "a control character";

/* Where the text is refused, `expected` is what comes before the trouble. */
static void check(const char *bytes, size_t length, const char *message, const char *expected)
{
    struct arena arena = {0};
    struct diagnostics diagnostics = {0};
    struct buffer told = {0};
    const struct source *source = source_decode(
        (struct parse_context){&arena, .diagnostics = &diagnostics}, "file", bytes, length);
    diagnostics_take(&diagnostics, &told, false);
    assert_int_equal(told.length == 0, message == DECODE_OK);
    assert_int_equal(source == NULL, message == DECODE_INVALID || message == DECODE_CONTROL);
    assert_contains(buffer_text(&told), message);
    if (source != NULL) {
        assert_string_equal(source->text, expected);
    } else {
        assert_contains(buffer_text(&told), arena_format(&arena, "1 | %s\n", expected));
    }
    buffer_free(&told);
    arena_free(&arena);
}

static void a_byte_order_mark_is_dropped(void **state)
{
    (void)state;
    assert_decodes("a\xc3\xa9", DECODE_OK, "aé");
    assert_decodes("\xef\xbb\xbfz\xc3\xa9", DECODE_OK, "zé");
}

static void every_line_end_becomes_a_line_feed(void **state)
{
    (void)state;
    assert_decodes("1\r\n2\r3\n4\xc2\x85z\xe2\x80\xa8\r\n", DECODE_OK, "1\n2\n3\n4\nz\n\n");
}

static void other_encodings_are_not_guessed_at(void **state)
{
    (void)state;
    assert_decodes("\xc3\xa9 \xe9", DECODE_INVALID, "é ");
    assert_decodes("\xc3\xa9\xc0\xaf", DECODE_INVALID, "é");
    assert_decodes("\xc3\xa9\xed\xa0\x80", DECODE_INVALID, "é");
    assert_decodes("\xff\xfez\0", DECODE_INVALID, "");
    assert_decodes("z\xe9 \x80\x93", DECODE_INVALID, "z");
    assert_decodes("z\x81", DECODE_INVALID, "z");
    assert_decodes("z\x1b[2J", DECODE_CONTROL, "z");
    assert_decodes("z\0\xe9\0", DECODE_CONTROL, "z");
}

static void an_excerpt_is_short_and_printable(void **state)
{
    (void)state;
    assert_string_equal(utf8_excerpt("a\x1b\xc2\x9b\xff é").text, "a\\x1b\\xc2\\x9b\\xff é");
    struct excerpt cut =
        utf8_excerpt("森森森森森森森森森森森森森森森森森森森森森森森森森森森森森森");
    assert_true(utf8_is_printable(cut.text));
    assert_contains(cut.text, "森...");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_byte_order_mark_is_dropped),
        cmocka_unit_test(every_line_end_becomes_a_line_feed),
        cmocka_unit_test(other_encodings_are_not_guessed_at),
        cmocka_unit_test(an_excerpt_is_short_and_printable),
    };
    return cmocka_run_group_tests(tests, NULL, fixture_clean_up);
}
