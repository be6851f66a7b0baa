#include "core/play/store.h"

#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include <ndhex/collection.h>
#include <ndhex/play.h>

#include "base/buffer.h"
#include "base/text.h"

static void close_file(hex_game_file *file)
{
    hex_lock_free(file->lock);
    hex_bytes_free(&file->original);
    *file = (hex_game_file){0};
}

void hex_store_free(hex_store *store)
{
    close_file(&store->chosen);
    close_file(&store->spare);
}

static struct stat look_at(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode) ? about : (struct stat){0};
}

static hex_status write_text(const hex_game_file *file, const hex_record *record, hex_bytes *out,
                             hex_error *err)
{
    if (file->original.data) {
        return hex_record_write_into(record, file->original.data, file->original.size, out, err);
    }
    hex_record_format format = HEX_RECORD_NATIVE;
    hex_name dropped;
    bool named = hex_record_format_of(file->path.text, &format);
    HEX_TRY(hex_record_write(record, named ? format : HEX_RECORD_NATIVE, out, &dropped, err));
    if (*dropped.text) {
        hex_bytes_free(out);
        return HEX_FAIL(err, HEX_ERR_UNSUPPORTED, "it cannot hold the game's %s", dropped.text);
    }
    return HEX_OK;
}

static size_t shown_depth(const hex_record *record)
{
    size_t depth = 0;
    for (hex_record_node node = hex_record_shown(record); node != HEX_RECORD_ROOT; depth++) {
        node = hex_record_parent(record, node);
    }
    return depth;
}

/* How a record stands to the game that a file holds. */
typedef struct {
    bool includes;   /* The record has all of that game. */
    bool adds;       /* It has more. */
    bool looks_back; /* It shows an earlier position. */
    size_t games;    /* In the file. */
    size_t number;   /* Of the last one read, from 1. */
    hex_name last;   /* That one: "5x5, 3 moves". */
} file_comparison;

static hex_status compare_game(const hex_record *ours, const hex_record *theirs,
                               file_comparison *out, hex_error *err)
{
    hex_game *start = NULL;
    size_t moves = hex_record_move_count(theirs);
    HEX_TRY(hex_record_game(theirs, 0, &start, err));
    snprintf(out->last.text, sizeof out->last.text, "%.80s, %zu move%s",
             hex_size_name(hex_game_board(start)).text, moves, hex_plural(moves));
    hex_game_free(start);
    out->adds = !hex_record_includes(theirs, ours);
    out->includes = hex_record_includes(ours, theirs);
    out->looks_back = shown_depth(ours) < shown_depth(theirs);
    return HEX_OK;
}

/* Looks for the record's game among those of the file. */
static hex_status compare_file(const hex_bytes *file, const hex_record *record,
                               file_comparison *out, hex_error *err)
{
    hex_game *start = NULL;
    hex_collection *games = NULL;
    hex_buffer buffer = {0};
    hex_bytes copy = {0};
    hex_buffer_add(&buffer, file->data, file->size);
    hex_status status = hex_buffer_finish(&buffer, &copy, err);
    status = status == HEX_OK ? hex_record_game(record, 0, &start, err) : status;
    if (status == HEX_OK) {
        hex_collection_options options = HEX_INIT(hex_collection_options);
        options.board = hex_game_board(start);
        options.rules = hex_game_rules(start);
        status = hex_collection_create(&copy, &options, &games, err);
    }
    out->games = games ? hex_collection_count(games) : 0;
    for (size_t index = 0; status == HEX_OK && index < out->games && !out->includes; index++) {
        hex_record *theirs = NULL;
        out->number = index + 1;
        status = hex_collection_record(games, index, &theirs, err);
        if (status == HEX_OK) {
            status = compare_game(record, theirs, out, err);
        } else if (status != HEX_ERR_MEMORY && out->games > 1) {
            status = HEX_OK;
        }
        hex_record_free(theirs);
    }
    hex_collection_free(games);
    hex_game_free(start);
    hex_bytes_free(&copy);
    return status;
}

static hex_status check_replaceable(hex_game_file *file, const hex_record *record, bool is_source,
                                    file_comparison *found, hex_error *err)
{
    const char *path = file->path.text;
    HEX_TRY(hex_file_read(path, &file->original, err));
    hex_status status = compare_file(&file->original, record, found, err);
    if (status != HEX_OK) {
        return status == HEX_ERR_MEMORY
                   ? status
                   : HEX_FAIL(err, HEX_ERR_ILLEGAL, "%.120s exists, and is not a game", path);
    }
    if (found->games > 1 && !(is_source && found->includes)) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "%.120s holds %zu other games", path, found->games);
    }
    file->number = found->games > 1 ? found->number : 0;
    if (!found->includes) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "%.120s holds another game (%.100s)", path,
                        found->last.text);
    }
    return HEX_OK;
}

static hex_status try_writing(const hex_game_file *file, const hex_record *record, hex_error *err)
{
    hex_bytes trial = {0};
    hex_status status = write_text(file, record, &trial, err);
    hex_bytes_free(&trial);
    if (status != HEX_OK && status != HEX_ERR_MEMORY) {
        hex_error_prefix(err, "the game cannot be saved in %.120s", file->path.text);
        return file->original.data ? HEX_ERR_ILLEGAL : status;
    }
    return status;
}

/* The file is locked before it is read, so nobody can add to it unseen. */
static hex_status open_file(const hex_store *store, hex_game_file *file, const hex_record *record,
                            bool force, file_comparison *found, hex_error *err)
{
    const char *path = file->path.text;
    *found = (file_comparison){.adds = true};
    file->expected = look_at(path);
    if (file->expected.st_size > 0 && !hex_file_is_stream(path)) {
        bool is_source = *store->source.text && hex_file_same(store->source.text, path);
        hex_status status = check_replaceable(file, record, is_source, found, err);
        status = status == HEX_OK ? try_writing(file, record, err) : status;
        /* Another file is to note this session's seats. Looking back is no reason to write. */
        found->adds = (found->adds || !is_source) && !found->looks_back;
        if (!force || status == HEX_OK || status == HEX_ERR_MEMORY) {
            return status;
        }
        hex_bytes_free(&file->original);
        file->number = 0;
        found->adds = true;
    }
    return try_writing(file, record, err);
}

static void take_file(hex_store *store, const hex_game_file *file, bool behind)
{
    close_file(&store->chosen);
    store->chosen = *file;
    store->behind = behind;
    if (!behind) {
        store->latest = file->path;
        hex_state_set_last_game(file->path.text, file->number);
    }
}

hex_status hex_store_choose(hex_store *store, const char *path, const hex_record *record,
                            bool force, hex_error *err)
{
    hex_game_file *owner = NULL;
    if (store->chosen.lock && hex_file_same(store->chosen.path.text, path)) {
        owner = &store->chosen;
    } else if (store->spare.lock && hex_file_same(store->spare.path.text, path)) {
        owner = &store->spare;
    }
    hex_game_file file = {0};
    file_comparison found;
    HEX_TRY(hex_folder_path("", path, &file.path, err));
    HEX_TRY(hex_file_check_writable(path, err));
    HEX_TRY(owner ? HEX_OK : hex_lock_create(path, &file.lock, err));
    hex_status status = open_file(store, &file, record, force, &found, err);
    if (status != HEX_OK) {
        close_file(&file);
        return status;
    }
    if (owner) {
        file.lock = owner->lock;
        owner->lock = NULL;
        close_file(owner);
    }
    take_file(store, &file, found.adds);
    return HEX_OK;
}

hex_status hex_store_choose_source(hex_store *store, const hex_record *record, bool ours,
                                   hex_error *err)
{
    const char *path = store->source.text;
    if (look_at(path).st_size == 0 || hex_file_is_stream(path) ||
        !(ours || hex_state_is_last_game(path, hex_state_last_game_number()))) {
        return HEX_OK;
    }
    hex_game_file file = {.path = store->source};
    hex_error cause;
    file_comparison found = {0};
    hex_status locked = hex_lock_create(path, &file.lock, &file.refusal);
    hex_status status =
        locked == HEX_ERR_MEMORY ? locked : open_file(store, &file, record, false, &found, &cause);
    bool in_place = status == HEX_OK && !found.looks_back &&
                    (ours || hex_state_is_last_game(path, file.number));
    if (in_place && locked != HEX_ERR_BUSY) {
        take_file(store, &file, found.adds);
        return HEX_OK;
    }
    cause = file.refusal;
    close_file(&file);
    if (status == HEX_ERR_MEMORY) {
        return HEX_FAIL_MEMORY(err);
    }
    return locked == HEX_ERR_BUSY && !found.looks_back ? HEX_FAIL(err, locked, "%s", cause.message)
                                                       : HEX_OK;
}

/* Takes the file's name if no game has it. The lock holds it until the first save. */
static hex_status reserve(hex_game_file *file, hex_error *err)
{
    const char *path = file->path.text;
    HEX_TRY(access(path, F_OK) == 0 ? HEX_ERR_BUSY : hex_lock_create(path, &file->lock, err));
    if (access(path, F_OK) == 0) {
        close_file(file);
        return HEX_ERR_BUSY;
    }
    return HEX_OK;
}

hex_status hex_store_choose_next(hex_store *store, const char *folder, hex_error *err)
{
    uint64_t number = 0;
    HEX_TRY(hex_folder_last_number(folder, &number, err));
    hex_game_file file = {0};
    hex_status status = HEX_ERR_BUSY;
    while (status == HEX_ERR_BUSY) {
        HEX_TRY(hex_folder_game_path(folder, ++number, &file.path, err));
        status = reserve(&file, err);
    }
    if (status == HEX_OK) {
        take_file(store, &file, true);
    }
    return status;
}

static hex_status reserve_spare(hex_game_file *file, hex_error *err)
{
    time_t now = time(NULL);
    struct tm local = {0};
    localtime_r(&now, &local);
    hex_name name;
    size_t length = strftime(name.text, sizeof name.text, "games/%Y-%m-%d-%H%M%S", &local);
    hex_status status = HEX_ERR_BUSY;
    for (int number = 1; status == HEX_ERR_BUSY; number++) {
        if (number == 1) {
            snprintf(name.text + length, sizeof name.text - length, ".txt");
        } else {
            snprintf(name.text + length, sizeof name.text - length, "-%d.txt", number);
        }
        HEX_TRY(hex_state_file(name.text, true, &file->path, err));
        status = reserve(file, err);
    }
    return status;
}

static bool is_unchanged(const hex_game_file *file)
{
    struct stat now = look_at(file->path.text);
    const struct stat *then = &file->expected;
    return now.st_size == 0 || (now.st_ino == then->st_ino && now.st_size == then->st_size &&
                                now.st_mtim.tv_sec == then->st_mtim.tv_sec &&
                                now.st_mtim.tv_nsec == then->st_mtim.tv_nsec);
}

static hex_status save_in(hex_store *store, hex_game_file *file, const hex_record *record,
                          hex_error *err)
{
    const char *path = file->path.text;
    bool is_stream = hex_file_is_stream(path);
    if (*file->refusal.message) {
        return HEX_FAIL(err, HEX_ERR_IO, "%s", file->refusal.message);
    }
    if (!is_stream && !is_unchanged(file)) {
        return HEX_FAIL(err, HEX_ERR_IO, "another program has changed %.120s", path);
    }
    hex_bytes text;
    HEX_TRY(write_text(file, record, &text, err));
    hex_status status = hex_file_write(path, text.data, text.size, err);
    hex_bytes_free(&text);
    HEX_TRY(status);
    file->expected = look_at(path);
    if (!is_stream && strcmp(store->latest.text, path) != 0) {
        store->latest = file->path;
        hex_state_set_last_game(path, file->number);
    }
    return HEX_OK;
}

static hex_status save_in_spare(hex_store *store, const hex_record *record, hex_error *err)
{
    if (store->spare.lock && !is_unchanged(&store->spare)) {
        close_file(&store->spare);
    }
    HEX_TRY(store->spare.lock ? HEX_OK : reserve_spare(&store->spare, err));
    return save_in(store, &store->spare, record, err);
}

hex_status hex_store_save(hex_store *store, const hex_record *record, hex_error *err)
{
    bool chosen = *store->chosen.path.text;
    hex_status status =
        chosen ? save_in(store, &store->chosen, record, err) : save_in_spare(store, record, err);
    store->behind = chosen && status != HEX_OK;
    if (status != HEX_OK && !(chosen && save_in_spare(store, record, NULL) == HEX_OK)) {
        store->latest.text[0] = '\0';
    }
    return status;
}
