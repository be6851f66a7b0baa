#include "core/play/match/folder.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/text.h"
#include "core/play/facts.h"
#include "core/play/folders.h"

/* The fields of a cost, as a record names them before the number of the seat. */
static const struct {
    const char *key;
    size_t offset;
} cost_fields[] = {
    {"choices", offsetof(hex_match_cost, moves)},
    {"microseconds", offsetof(hex_match_cost, microseconds)},
    {"longest", offsetof(hex_match_cost, longest)},
    {"playouts", offsetof(hex_match_cost, playouts)},
};
enum { COST_FIELDS = sizeof cost_fields / sizeof *cost_fields };

static const char OPENING[] = "opening ";

static uint64_t *cost_field(hex_match_cost *cost, size_t field)
{
    return (uint64_t *)((char *)cost + cost_fields[field].offset);
}

/* Everything that decides how a game goes. The number of games may grow. Version 2 adds the clock.
 */
static hex_status describe(const hex_match_plan *plan, hex_bytes *out, hex_error *err)
{
    hex_bytes start;
    HEX_TRY(hex_game_write(plan->start, &start, err));
    bool timed = plan->control.main_time > 0;
    hex_buffer text = {0};
    hex_buffer_printf(&text, "ndhex-match %d\nseed %" PRIu64 "\nrandom-moves %d\n", timed ? 2 : 1,
                      plan->seed, plan->random_moves);
    hex_buffer_printf(&text, "adjudicate %" PRIu64 "\n", plan->adjudication);
    if (timed) {
        hex_buffer_printf(&text, "clock %s\n", hex_time_control_name(plan->control).text);
    }
    for (int entry = 0; entry < plan->players; entry++) {
        const hex_seat *seat = hex_seats_at(plan->entries, entry);
        hex_buffer_printf(&text,
                          "seat %s\neffort level %d, %.0f ms, %" PRIu64 " playouts, %d threads\n",
                          seat->text, seat->limits.level, 1000 * seat->limits.seconds,
                          seat->limits.playouts, seat->limits.threads);
    }
    for (size_t index = 0; index < plan->openings.count; index++) {
        hex_buffer_text(&text, OPENING);
        hex_openings_write(&text, &plan->openings, index, hex_game_board(plan->start));
        hex_buffer_text(&text, "\n");
    }
    hex_buffer_printf(&text, "start\n%s", start.data);
    hex_bytes_free(&start);
    return hex_buffer_finish(&text, out, err);
}

static bool is_opening(const char *line)
{
    return strncmp(line, OPENING, strlen(OPENING)) == 0;
}

/* Cuts `found` into lines. An opening may be spelled in another way. */
static hex_status compare_lines(const char *path, const hex_match_plan *plan, char *found,
                                const char *wanted, hex_error *err)
{
    for (size_t openings = 0; found || *wanted;) {
        const char *theirs = found ? strsep(&found, "\n") : "";
        const char *ours = wanted;
        size_t length = strcspn(ours, "\n");
        wanted += length + (ours[length] == '\n');
        bool same = strlen(theirs) == length && memcmp(theirs, ours, length) == 0;
        if (!same && is_opening(ours) && is_opening(theirs) && openings < plan->openings.count) {
            HEX_TRY(hex_openings_match(&plan->openings, openings, plan->start,
                                       theirs + strlen(OPENING), &same, err));
        }
        openings += is_opening(ours);
        /* The versions differ in the clock, whose line says more. */
        if (!same && strcmp(theirs, "ndhex-match 1") != 0 && strcmp(theirs, "ndhex-match 2") != 0) {
            return HEX_FAIL(err, HEX_ERR_FORMAT,
                            "%s is another match: it has '%s' where this one has '%.*s'", path,
                            theirs, (int)length, ours);
        }
    }
    return HEX_OK;
}

static hex_status compare(const char *path, const hex_match_plan *plan, const hex_bytes *wanted,
                          bool *is_a_match, hex_error *err)
{
    hex_bytes file;
    hex_bytes text;
    HEX_TRY(hex_file_read(path, &file, err));
    hex_status status = hex_text_decode(file.data, file.size, &text, err);
    hex_bytes_free(&file);
    if (status != HEX_OK) {
        hex_error_prefix(err, "%s", path);
        return status;
    }
    *is_a_match = hex_starts_with(text.data, "ndhex-match ");
    status = compare_lines(path, plan, text.data, wanted->data, err);
    hex_bytes_free(&text);
    return status;
}

static hex_status claim(const char *folder, const hex_match_plan *plan, const hex_bytes *wanted,
                        hex_error *err)
{
    hex_file_path path;
    HEX_TRY(hex_folder_path(folder, HEX_MATCH_FILE, &path, err));
    uint64_t last = 0;
    HEX_TRY(hex_folder_last_number(folder, &last, err));
    if (access(path.text, F_OK) == 0) {
        /* A match that never finished a game, as with a mistyped program, holds no claim. */
        bool is_a_match = false;
        hex_status status = compare(path.text, plan, wanted, &is_a_match, err);
        if (status == HEX_OK || !is_a_match || last > 0) {
            return status;
        }
    }
    if (last > 0) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "%s holds games but no %s; use another folder", folder,
                        HEX_MATCH_FILE);
    }
    return hex_file_write(path.text, wanted->data, wanted->size, err);
}

hex_status hex_match_folder_open(const char *folder, const hex_match_plan *plan, hex_lock **lock,
                                 hex_error *err)
{
    hex_bytes wanted;
    HEX_TRY(hex_folder_create(folder, err));
    HEX_TRY(hex_lock_create(folder, lock, err));
    HEX_TRY(describe(plan, &wanted, err));
    hex_status status = claim(folder, plan, &wanted, err);
    hex_bytes_free(&wanted);
    return status;
}

static hex_status annotate(hex_record *record, const hex_match_plan *plan,
                           const hex_match_game *played, hex_error *err)
{
    hex_series seating = hex_match_seating(plan, played->number);
    for (int seat = 0; seat < plan->players; seat++) {
        const char *label = hex_seats_at(plan->entries, hex_series_seat(&seating, seat))->label;
        HEX_TRY(hex_record_set_info(record, hex_fact_key("name", seat).text, label, err));
        hex_match_cost cost = played->costs[seat];
        for (size_t field = 0; field < COST_FIELDS; field++) {
            hex_name value;
            snprintf(value.text, sizeof value.text, "%" PRIu64, *cost_field(&cost, field));
            HEX_TRY(hex_record_set_info(record, hex_fact_key(cost_fields[field].key, seat).text,
                                        value.text, err));
        }
    }
    if (plan->control.main_time > 0) {
        HEX_TRY(hex_record_set_info(record, HEX_FACT_CLOCK,
                                    hex_time_control_name(plan->control).text, err));
    }
    return played->fault.message[0]
               ? hex_record_set_info(record, "fault", played->fault.message, err)
               : HEX_OK;
}

hex_status hex_match_folder_save(const char *folder, const hex_match_plan *plan,
                                 const hex_match_game *played, hex_record *record, hex_error *err)
{
    hex_file_path path;
    hex_bytes text;
    HEX_TRY(hex_folder_game_path(folder, played->number + 1, &path, err));
    HEX_TRY(annotate(record, plan, played, err));
    HEX_TRY(hex_record_write(record, HEX_RECORD_NATIVE, &text, NULL, err));
    hex_status status = hex_file_write(path.text, text.data, text.size, err);
    hex_bytes_free(&text);
    return status;
}

static hex_status read_game(const hex_record *record, const hex_match_plan *plan,
                            hex_match_game *played, hex_game **out, hex_error *err)
{
    HEX_TRY(hex_record_game(record, HEX_RECORD_END, out, err));
    if (!hex_board_equal(hex_game_board(*out), hex_game_board(plan->start)) ||
        !hex_rules_equal(hex_game_rules(*out), hex_game_rules(plan->start)) ||
        !hex_game_is_over(*out)) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "it is not a finished game of this match");
    }
    for (int seat = 0; seat < plan->players; seat++) {
        for (size_t field = 0; field < COST_FIELDS; field++) {
            hex_name key = hex_fact_key(cost_fields[field].key, seat);
            const char *value = hex_record_info(record, key.text);
            if (!value || !hex_parse_count(value, cost_field(&played->costs[seat], field))) {
                return HEX_FAIL(err, HEX_ERR_FORMAT, "it gives no number for %s", key.text);
            }
        }
    }
    return HEX_OK;
}

hex_status hex_match_folder_load(const char *folder, const hex_match_plan *plan,
                                 hex_match_game *played, hex_game **out, hex_error *err)
{
    *out = NULL;
    hex_file_path path;
    HEX_TRY(hex_folder_game_path(folder, played->number + 1, &path, err));
    if (access(path.text, F_OK) != 0) {
        return HEX_OK;
    }
    hex_record *record = NULL;
    hex_error cause;
    hex_status status = hex_folder_read_record(path.text, &record, &cause);
    if (status == HEX_OK && (status = read_game(record, plan, played, out, &cause)) != HEX_OK) {
        hex_error_prefix(&cause, "%s", path.text);
    }
    hex_record_free(record);
    if (status == HEX_OK) {
        return HEX_OK;
    }
    hex_game_free(*out);
    *out = NULL;
    return status == HEX_ERR_MEMORY
               ? HEX_FAIL_MEMORY(err)
               : HEX_FAIL(err, HEX_ERR_FORMAT, "%s; remove it to play that game again",
                          cause.message);
}

hex_status hex_match_folder_check_writable(const char *folder, uint64_t number, hex_error *err)
{
    hex_file_path path;
    HEX_TRY(hex_folder_game_path(folder, number + 1, &path, err));
    return hex_file_check_writable(path.text, err);
}
