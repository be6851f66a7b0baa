#include "core/play/seating.h"

#include <string.h>

#include "base/text.h"
#include "core/play/facts.h"

static int count_names(const char *names)
{
    int count = names != NULL;
    for (; names && *names; names++) {
        count += *names == ',';
    }
    return count;
}

/* People take the seats from `first` on, and the engine the others. */
static hex_status usual_seats(int players, int first, int people, const hex_seat_limits *limits,
                              hex_seats **out, hex_error *err)
{
    char text[sizeof ",engine" * HEX_MAX_PLAYERS] = "";
    char *end = text;
    for (int place = 0; place < players; place++) {
        end = stpcpy(end, place >= first && place < first + people ? ",human" : ",engine");
    }
    return hex_seats_parse(text + 1, limits, out, err);
}

hex_status hex_seating_parse(const char *text, const hex_game *game, const hex_seat_limits *limits,
                             hex_seats **out, hex_error *err)
{
    int players = hex_game_players(game);
    hex_status status = text ? hex_seats_parse(text, limits, out, err)
                             : usual_seats(players, 0, 0, limits, out, err);
    if (status == HEX_ERR_ARGUMENT) {
        hex_error_prefix(err, "--seats");
    }
    HEX_TRY(status);
    int count = hex_seats_count(*out);
    return count == players
               ? HEX_OK
               : HEX_FAIL(err, HEX_ERR_ARGUMENT,
                          "the game has %d players but --seats names %d; give one for each",
                          players, count);
}

static hex_status noted_seats(const char *text, int players, const hex_seat_limits *limits,
                              hex_seats **out, hex_error *err)
{
    hex_error cause;
    hex_status status = hex_seats_parse(text, NULL, out, &cause);
    if (status != HEX_OK) {
        return HEX_FAIL(err, status == HEX_ERR_MEMORY ? status : HEX_ERR_FORMAT,
                        "the game's seats cannot be read (%.180s); give --seats", cause.message);
    }
    if (hex_seats_count(*out) != players) {
        return HEX_FAIL(err, HEX_ERR_FORMAT,
                        "the game's seats are not one for each player; give --seats");
    }
    for (int place = 0; place < players; place++) {
        hex_seat *seat = &hex_seats_entry(*out, place)->seat;
        if (seat->kind == HEX_SEAT_HTP) {
            return HEX_FAIL(err, HEX_ERR_FORMAT,
                            "a game file may not start a program, so name the seats again with "
                            "--seats; they were: %s",
                            text);
        }
        /* What the caller says now outranks what was noted then. */
        hex_seat_limits noted = seat->limits;
        seat->limits = *limits;
        hex_seat_limits_fill(&seat->limits, &noted);
    }
    return HEX_OK;
}

hex_status hex_seating_name(hex_seats *seats, int seat, const char *name, size_t length,
                            hex_error *err)
{
    for (; length > 0 && hex_is_space(*name); length--) {
        name++;
    }
    while (length > 0 && hex_is_space(name[length - 1])) {
        length--;
    }
    if (length == 0 || length > HEX_MAX_NAME_BYTES) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "a name has from 1 to %d bytes", HEX_MAX_NAME_BYTES);
    }
    for (int other = 0; other < hex_seats_count(seats); other++) {
        const char *taken = hex_seats_at(seats, other)->name;
        if (other != seat && taken && strlen(taken) == length && memcmp(taken, name, length) == 0) {
            return HEX_FAIL(err, HEX_ERR_ARGUMENT, "two seats have the name '%s'", taken);
        }
    }
    return hex_seats_set_name(seats, seat, name, length, err);
}

/* Only commas part names, since a name may hold spaces. */
static hex_status give_names(hex_seats *seats, const char *names, hex_error *err)
{
    int count = count_names(names);
    int all = hex_seats_count(seats);
    int people = hex_seats_people(seats);
    if (count != people && count != all) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                        "--names gives %d name%s, but the game has %d seats, %d of them human",
                        count, hex_plural((uint64_t)count), all, people);
    }
    for (int seat = 0; seat < all; seat++) {
        hex_seat *own = &hex_seats_entry(seats, seat)->seat;
        own->name = count == all || own->kind == HEX_SEAT_HUMAN ? NULL : own->name;
    }
    for (int seat = 0; seat < all; seat++) {
        if (count == all || hex_seats_at(seats, seat)->kind == HEX_SEAT_HUMAN) {
            size_t length = strcspn(names, ",");
            HEX_TRY(hex_seating_name(seats, seat, names, length, err));
            names += length + (names[length] == ',');
        }
    }
    return HEX_OK;
}

/* People who are seated again, as beside an outside program they must be, stay who they were. */
static hex_status keep_names(hex_seats *seats, const hex_record *record, hex_error *err)
{
    for (int place = 0; place < hex_seats_count(seats); place++) {
        const hex_seat *seat = hex_seats_at(seats, place);
        const char *name = hex_record_info(record, hex_fact_key("name", place).text);
        if (name && *name && !seat->name && seat->kind == HEX_SEAT_HUMAN) {
            HEX_TRY(hex_seats_set_name(seats, place, name, strnlen(name, HEX_MAX_NAME_BYTES), err));
        }
    }
    return HEX_OK;
}

hex_status hex_seating_choose(const hex_record *record, const hex_game *game,
                              const hex_session_options *options, hex_seats **out, hex_error *err)
{
    int players = hex_game_players(game);
    const char *noted = hex_record_info(record, HEX_FACT_SEATS);
    if (options->seats) {
        HEX_TRY(hex_seating_parse(options->seats, game, &options->limits, out, err));
        HEX_TRY(noted ? keep_names(*out, record, err) : HEX_OK);
    } else if (noted) {
        HEX_TRY(noted_seats(noted, players, &options->limits, out, err));
    } else {
        int people = options->names ? count_names(options->names) : 1;
        bool begun = hex_game_action_count(game) > 0 && !hex_game_is_over(game);
        int first = begun && people == 1 ? hex_place_of(game, hex_game_to_move(game)) : 0;
        HEX_TRY(usual_seats(players, first, people, &options->limits, out, err));
    }
    return options->names ? give_names(*out, options->names, err) : HEX_OK;
}

hex_status hex_seating_write(const hex_seats *seats, const hex_series *series, bool rename,
                             hex_record *record, hex_error *err)
{
    hex_buffer text = {0};
    hex_status status = HEX_OK;
    for (int place = 0; place < series->seats && status == HEX_OK; place++) {
        const hex_seat *seat = hex_seats_at(seats, hex_series_seat(series, place));
        hex_buffer_text(&text, place ? "," : "");
        hex_seat_write(&text, seat);
        hex_name key = hex_fact_key("name", place);
        if (seat->name && (rename || !hex_record_info(record, key.text))) {
            status = hex_record_set_info(record, key.text, seat->name, err);
        }
    }
    status = text.failed ? HEX_FAIL_MEMORY(err) : status;
    status =
        status == HEX_OK ? hex_record_set_info(record, HEX_FACT_SEATS, text.data, err) : status;
    hex_buffer_free(&text);
    return status;
}

hex_status hex_seating_matches(const hex_seats *seats, const hex_record *record, bool *out,
                               hex_error *err)
{
    const char *text = hex_record_info(record, HEX_FACT_SEATS);
    hex_seats *noted = NULL;
    if (text && hex_seats_parse(text, NULL, &noted, NULL) == HEX_ERR_MEMORY) {
        return HEX_FAIL_MEMORY(err);
    }
    hex_series series = hex_series_read(record, hex_seats_count(seats));
    *out = noted && hex_seats_count(noted) == series.seats;
    for (int place = 0; *out && place < series.seats; place++) {
        const hex_seat *ours = hex_seats_at(seats, hex_series_seat(&series, place));
        const char *name = hex_record_info(record, hex_fact_key("name", place).text);
        *out = strcmp(ours->word, hex_seats_at(noted, place)->word) == 0 &&
               strcmp(ours->name ? ours->name : "", name ? name : "") == 0;
    }
    hex_seats_free(noted);
    return HEX_OK;
}
