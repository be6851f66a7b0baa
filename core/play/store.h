/* Keeps a game on disk: in the file that the user chose, or else in the state folder. */
#ifndef CORE_PLAY_STORE_H
#define CORE_PLAY_STORE_H

#include <sys/stat.h>

#include "core/play/folders.h"

/* A file that this run owns. */
typedef struct {
    hex_file_path path; /* Empty when there is none. */
    hex_lock *lock;
    struct stat expected; /* As we last left it; zero if it did not exist. */
    hex_bytes original;   /* If the game was read from it: what it held, other games too. */
    size_t number;        /* Of the game among several there, from 1; else 0. */
    hex_error refusal;    /* Why it cannot be written at all; else empty. */
} hex_game_file;

/* Starts from {0}. */
typedef struct {
    hex_file_path source; /* The file that the record was read from, or empty. */
    hex_game_file chosen; /* By the user. */
    hex_game_file spare;  /* In the state folder. Empty until it is needed. */
    hex_file_path latest; /* Where the latest save went; empty if nowhere. */
    bool behind;          /* The record holds moves or notes that the chosen file lacks. */
} hex_store;

void hex_store_free(hex_store *store);

/* Sends later saves to `path`. Unless `force` is set, it refuses a file of which a save would lose
 * something. On failure nothing changes. */
hex_status hex_store_choose(hex_store *store, const char *path, const hex_record *record,
                            bool force, hex_error *err);

/* Chooses the source, if the game can go on in it and is `ours` or the last game. Fails if another
 * run owns it. */
hex_status hex_store_choose_source(hex_store *store, const hex_record *record, bool ours,
                                   hex_error *err);

/* Chooses the next free number in a folder of games. */
hex_status hex_store_choose_next(hex_store *store, const char *folder, hex_error *err);

/* When the chosen file cannot be written, it fails, but first saves in the state folder. */
hex_status hex_store_save(hex_store *store, const hex_record *record, hex_error *err);

#endif
