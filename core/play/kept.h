/* The facts that a front keeps with a game. They may be secrets, so they lie apart from the record,
 * in kept/ of the state folder, under a hash of the game's path. */
#ifndef CORE_PLAY_KEPT_H
#define CORE_PLAY_KEPT_H

#include <ndhex/file.h>

/* Starts from {0}. Keys and values in turn, each with its zero byte. Release with hex_bytes_free.
 */
typedef hex_bytes hex_kept;

const char *hex_kept_get(const hex_kept *kept, const char *key);
hex_status hex_kept_set(hex_kept *kept, const char *key, const char *value, hex_error *err);

/* A game without such facts has no file. */
hex_status hex_kept_load(hex_kept *kept, const char *game, hex_error *err);
hex_status hex_kept_save(const hex_kept *kept, const char *game, hex_error *err);

#endif
