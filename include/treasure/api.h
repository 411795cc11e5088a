/* What goes round each header's declarations. They are all that the library exports. */
#ifndef TREASURE_API_H
#define TREASURE_API_H

#ifdef __cplusplus
#define TREASURE_BEGIN_API                                                                         \
    extern "C" {                                                                                   \
    _Pragma("GCC visibility push(default)")
#define TREASURE_END_API                                                                           \
    _Pragma("GCC visibility pop")                                                                  \
    }
#else
#define TREASURE_BEGIN_API _Pragma("GCC visibility push(default)")
#define TREASURE_END_API _Pragma("GCC visibility pop")
#endif

#endif
