/* Conventions that hold for every ndhex header.
 *
 * Failure.   A function that can fail returns hex_status and takes a hex_error last. It gives its
 *            results through pointers, and sets a handle that it could not create to NULL.
 * Ownership. What *_create gives, *_free releases, and every *_free accepts NULL. Arguments are
 *            borrowed for the length of the call unless a comment says otherwise.
 * Threads.   There is no global state. Threads may share an object that all of them pass as
 *            const; an object that one thread changes belongs to that thread.
 * Growth.    A struct that starts with struct_size may gain fields at its end. Set struct_size to
 *            the size of the struct, as HEX_INIT does. Zero selects a field's default. Enums may
 *            gain values at their end. */
#ifndef NDHEX_API_H
#define NDHEX_API_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define HEX_VERSION "1.1.0"

/* The library is compiled with hidden symbols, and exports what these two macros enclose. */
#ifdef __cplusplus
#define HEX_BEGIN_DECLS \
    extern "C" {        \
    _Pragma("GCC visibility push(default)")
#define HEX_END_DECLS             \
    _Pragma("GCC visibility pop") \
    }
#else
#define HEX_BEGIN_DECLS _Pragma("GCC visibility push(default)")
#define HEX_END_DECLS _Pragma("GCC visibility pop")
#endif

/* All defaults, in C: hex_rules rules = HEX_INIT(hex_rules);
 * In C++: hex_rules rules{}; rules.struct_size = sizeof rules; */
#define HEX_INIT(type) ((type){.struct_size = sizeof(type)})

#endif
