#include "cli/play/store.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/play/folder.h"
#include "cli/seats/error.h"

hex_status play_store_set_origin(play_store *store, const hex_record *record, hex_error *err)
{
    hex_bytes text;
    CLI_TRY(hex_record_write(record, HEX_RECORD_NATIVE, &text, NULL, err));
    hex_bytes_free(&store->origin);
    store->origin = text;
    return HEX_OK;
}

void play_store_free(play_store *store)
{
    hex_bytes_free(&store->origin);
}

static hex_status write_as(const play_store *store, const hex_game *game, hex_record_format format,
                           hex_bytes *out, hex_error *err)
{
    *out = (hex_bytes){0};
    hex_record *record = NULL;
    CLI_TRY(hex_record_parse(store->origin.data, store->origin.size, NULL, NULL, &record, err));
    hex_status status = hex_record_follow(record, game, err);
    if (status == HEX_OK) {
        status = hex_record_write(record, format, out, NULL, err);
    }
    hex_record_free(record);
    return status;
}

hex_status play_store_text(const play_store *store, const hex_game *game, hex_bytes *out,
                           hex_error *err)
{
    return write_as(store, game, HEX_RECORD_NATIVE, out, err);
}

static hex_record_format format_of(const char *path)
{
    const char *extension = strrchr(path, '.');
    return extension && strcasecmp(extension, ".sgf") == 0 ? HEX_RECORD_SGF : HEX_RECORD_NATIVE;
}

bool play_continues(const hex_game *earlier, const hex_game *later)
{
    const hex_rules *before = hex_game_rules(earlier);
    const hex_rules *after = hex_game_rules(later);
    if (!hex_board_equal(hex_game_board(earlier), hex_game_board(later)) ||
        before->goal != after->goal || before->turn_count != after->turn_count ||
        memcmp(before->turns, after->turns, before->turn_count) != 0 ||
        hex_game_action_count(earlier) > hex_game_action_count(later)) {
        return false;
    }
    for (size_t i = 0; i < hex_game_action_count(earlier); i++) {
        hex_action a = hex_game_action(earlier, i);
        hex_action b = hex_game_action(later, i);
        if (a.kind != b.kind || a.player != b.player || a.cell != b.cell) {
            return false;
        }
    }
    return true;
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* True when every line of `old` is in `new`, in order, but for the lines of moves and of seats. */
static bool keeps_notes(const char *old, const char *new)
{
    for (size_t length = 0; *old; old += length + (old[length] == '\n')) {
        length = strcspn(old, "\n");
        if (starts_with(old, "moves ") || starts_with(old, "info " PLAY_SEATS_KEY " ")) {
            continue;
        }
        while (*new &&strncmp(new, old, length) != 0) {
            new += strcspn(new, "\n");
            new += *new == '\n';
        }
        if (!*new) {
            return false;
        }
    }
    return true;
}

static hex_status check_replaceable(const play_store *store, const char *path, const hex_game *game,
                                    hex_error *err)
{
    hex_bytes bytes = {0};
    hex_bytes theirs = {0};
    hex_bytes ours = {0};
    hex_record *record = NULL;
    hex_game *held = NULL;
    hex_status status = hex_file_read(path, &bytes, err);
    if (status == HEX_OK) {
        status = hex_record_parse(bytes.data, bytes.size, hex_game_board(game),
                                  hex_game_rules(game), &record, err);
    }
    if (status == HEX_OK) {
        status = hex_record_game(record, hex_record_move_count(record), &held, err);
    }
    if (status == HEX_OK) {
        status = hex_record_write(record, HEX_RECORD_NATIVE, &theirs, NULL, err);
    }
    if (status == HEX_OK) {
        status = play_store_text(store, game, &ours, err);
    }
    if (status != HEX_OK && status != HEX_ERR_MEMORY && status != HEX_ERR_IO) {
        status = CLI_ERROR(err, HEX_ERR_FORMAT, "%.120s exists, and is not a game", path);
    } else if (status == HEX_OK &&
               !(play_continues(held, game) && keeps_notes(theirs.data, ours.data))) {
        size_t moves = hex_game_move_count(held);
        status = CLI_ERROR(err, HEX_ERR_ILLEGAL, "%.120s holds another game (%s, %zu move%s)", path,
                           hex_size_name(hex_game_board(held)).text, moves, hex_plural(moves));
    }
    hex_game_free(held);
    hex_record_free(record);
    hex_bytes_free(&ours);
    hex_bytes_free(&theirs);
    hex_bytes_free(&bytes);
    return status;
}

static struct stat look_at(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode) ? about : (struct stat){0};
}

hex_status play_store_choose(play_store *store, const char *path, const hex_game *game, bool force,
                             hex_error *err)
{
    CLI_TRY(hex_file_check_writable(path, err));
    if (format_of(path) != HEX_RECORD_NATIVE) {
        hex_bytes trial;
        CLI_TRY(write_as(store, game, format_of(path), &trial, err));
        hex_bytes_free(&trial);
    }
    struct stat about = look_at(path);
    if (!force && about.st_size > 0) {
        CLI_TRY(check_replaceable(store, path, game, err));
    }
    snprintf(store->chosen.text, sizeof store->chosen.text, "%s", path);
    store->expected = about;
    return HEX_OK;
}

static hex_status save_in(play_store *store, const play_path *path, const hex_game *game,
                          hex_error *err)
{
    hex_bytes text;
    CLI_TRY(write_as(store, game, format_of(path->text), &text, err));
    hex_status status = hex_file_write(path->text, text.data, text.size, err);
    hex_bytes_free(&text);
    if (status == HEX_OK && strcmp(store->latest.text, path->text) != 0) {
        store->latest = *path;
        play_remember_last_game(path->text);
    }
    return status;
}

static hex_status save_in_chosen(play_store *store, const hex_game *game, hex_error *err)
{
    struct stat now = look_at(store->chosen.text);
    const struct stat *expected = &store->expected;
    if (now.st_size > 0 && (now.st_ino != expected->st_ino || now.st_size != expected->st_size ||
                            now.st_mtim.tv_sec != expected->st_mtim.tv_sec ||
                            now.st_mtim.tv_nsec != expected->st_mtim.tv_nsec)) {
        return CLI_ERROR(err, HEX_ERR_IO, "another program has changed %.120s", store->chosen.text);
    }
    CLI_TRY(save_in(store, &store->chosen, game, err));
    store->expected = look_at(store->chosen.text);
    return HEX_OK;
}

static hex_status save_in_spare(play_store *store, const hex_game *game, hex_error *err)
{
    bool fresh = !store->spare.text[0];
    CLI_TRY(fresh ? play_new_game_file(&store->spare, err) : HEX_OK);
    hex_status status = save_in(store, &store->spare, game, err);
    if (status != HEX_OK && fresh) {
        unlink(store->spare.text);
        store->spare.text[0] = '\0';
    }
    return status;
}

hex_status play_store_save(play_store *store, const hex_game *game, hex_error *err)
{
    bool chosen = store->chosen.text[0];
    hex_status status = chosen ? save_in_chosen(store, game, err) : save_in_spare(store, game, err);
    if (status != HEX_OK && !(chosen && save_in_spare(store, game, NULL) == HEX_OK)) {
        store->latest.text[0] = '\0';
    }
    return status;
}
