/* Keeps a game on disk: in the file that the user chose, or else in the XDG state folder. */
#ifndef CLI_PLAY_STORE_H
#define CLI_PLAY_STORE_H

#include <limits.h>
#include <sys/stat.h>

#include <ndhex/record.h>

/* The key under which a record remembers who was playing. */
#define PLAY_SEATS_KEY "seats"

typedef struct {
    char text[PATH_MAX];
} play_path;

/* Starts from {0}. */
typedef struct {
    /* The record that the game began from. Each save builds on it afresh, so that an undo followed
     * by a redo loses none of its comments. */
    hex_bytes origin;
    play_path chosen;     /* May be empty. */
    struct stat expected; /* Of `chosen`, as we last left it; zero if it did not exist. */
    play_path spare;      /* In the state folder. Empty until it is needed. */
    play_path latest;     /* Where the latest save went; empty if nowhere. */
} play_store;

hex_status play_store_set_origin(play_store *store, const hex_record *record, hex_error *err);
void play_store_free(play_store *store);

/* Sends later saves to `path`. Unless `force` is set, it refuses a file whose content saving would
 * lose: all but an empty one, or an earlier stage of this game. */
hex_status play_store_choose(play_store *store, const char *path, const hex_game *game, bool force,
                             hex_error *err);

/* When the chosen file cannot be written, it fails, but first saves in the state folder. */
hex_status play_store_save(play_store *store, const hex_game *game, hex_error *err);

/* The game's native record, with the names, comments and variations of its origin. */
hex_status play_store_text(const play_store *store, const hex_game *game, hex_bytes *out,
                           hex_error *err);

/* True when `later` has the board, the rules and all the history of `earlier`. */
bool play_continues(const hex_game *earlier, const hex_game *later);

#endif
