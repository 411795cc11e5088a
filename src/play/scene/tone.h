/* Tones, by which a scene tells a front end what to stress. */
#pragma once

/* How much a thing should stand out, and whether for good or ill. A front end gives each its look.
 */
enum tone { TONE_PLAIN, TONE_BOLD, TONE_FAINT, TONE_GOOD, TONE_WARY, TONE_BAD };
