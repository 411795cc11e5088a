/* Any bytes make settings, or diagnostics that are safe to print. */
#include "checks.h"

#include <stdint.h>

#include "load/source/decode.h"
#include "ui/settings/settings.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct arena arena = {0};
    struct diagnostics diagnostics = {0};
    struct parse_context context = {&arena, .diagnostics = &diagnostics};
    const char *bytes = arena_copy(&arena, (const char *)data, size);
    const struct source *source = source_decode(context, "fuzz.ini", bytes, size);
    if (source != NULL) {
        struct settings settings = settings_default();
        settings_read(&settings, context, source);
    }
    check_diagnostics(&diagnostics);
    arena_free(&arena);
    return 0;
}
