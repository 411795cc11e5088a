# The toolchain for the page's WebAssembly: Debian's clang, lld and wasi-libc. tools/web uses it.

set(TREASURE_WASI ON)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
# Left to itself, Debian's clang falls back on the host's headers.
set(CMAKE_C_FLAGS_INIT "-nostdlibinc -isystem /usr/include/wasm32-wasi -flto")
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wno-unused-command-line-argument)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF) # CMake's own way to -flto needs more of LLVM
