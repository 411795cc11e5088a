/* What the fuzz targets share: libFuzzer's entry point, and the things that must always hold. */
#ifndef FUZZ_CHECKS_H
#define FUZZ_CHECKS_H

#include <stddef.h>
#include <stdint.h>

#include "load/source/diagnostics.h"
#include "play/playthrough.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Aborts if the diagnostics hold a control character. Frees the diagnostics. */
void check_diagnostics(struct diagnostics *diagnostics);

/* Tries every command. Aborts if anything said holds a control character, or the game cannot be
 * saved and read back. */
void check_play(struct playthrough *play);

#endif
