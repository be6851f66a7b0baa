#include "cli/serve/report.h"

#include <ndhex/presets.h>
#include <qrencode.h>

#include "cli/play/phrases.h"
#include "cli/serve/actions.h"
#include "render/web/data.h"

static hex_status add_presets(hex_json *json, hex_error *err)
{
    hex_json_array(json, "presets");
    const hex_preset *preset = NULL;
    for (size_t i = 0; (preset = hex_preset_at(i)); i++) {
        hex_game *game = NULL;
        HEX_TRY(hex_preset_game(preset, NULL, &game, err));
        hex_json_object(json, NULL);
        hex_json_text(json, "name", preset->name);
        hex_json_text(json, "summary", preset->summary);
        hex_json_text(json, "size", preset->size);
        hex_json_int(json, "players", hex_game_players(game));
        hex_json_end(json);
        hex_game_free(game);
    }
    hex_json_end(json);
    return HEX_OK;
}

hex_status serve_write_welcome(hex_buffer *out, int link, hex_error *err)
{
    hex_json json = hex_json_start();
    hex_json_text(&json, "role",
                  link < SERVE_HOST    ? "seat"
                  : link == SERVE_HOST ? "host"
                                       : "watch");
    hex_json_int(&json, "levels", HEX_MAX_LEVEL);
    hex_web_look(&json, HEX_THEME_LIGHT);
    hex_status status = link == SERVE_HOST ? add_presets(&json, err) : HEX_OK;
    return serve_event_write(out, "welcome", &json, status, err);
}

/* The code's rows, with 1 for a dark module. */
static hex_status add_qr_code(hex_json *json, const char *text, hex_error *err)
{
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M);
    if (!code) {
        return HEX_FAIL_MEMORY(err);
    }
    hex_json_array(json, "qr");
    for (int y = 0; y < code->width; y++) {
        char row[4 * QRSPEC_VERSION_MAX + 18] = "";
        for (int x = 0; x < code->width; x++) {
            row[x] = code->data[y * code->width + x] & 1 ? '1' : '0';
        }
        hex_json_text(json, NULL, row);
    }
    hex_json_end(json);
    QRcode_free(code);
    return HEX_OK;
}

static void add_seat_number(hex_json *json, const char *key, int seat)
{
    if (seat >= 0 && seat < SERVE_HOST) {
        hex_json_int(json, key, seat);
    } else {
        hex_json_null(json, key);
    }
}

hex_status serve_write_invitations(hex_buffer *out, const serve_table *table, hex_error *err)
{
    hex_json json = hex_json_start();
    hex_status status = HEX_OK;
    hex_json_bool(&json, "local", table->address.loopback && !table->address.url.text[0]);
    hex_json_array(&json, "links");
    for (int link = 0; link < SERVE_STRANGER && status == HEX_OK; link++) {
        serve_link_text url = serve_table_link(table, link);
        if (link != SERVE_HOST && url.text[0]) {
            hex_json_object(&json, NULL);
            add_seat_number(&json, "seat", link);
            hex_json_text(&json, "url", url.text);
            hex_json_text(&json, "token", table->links[link].token.text);
            status = add_qr_code(&json, url.text, err);
            hex_json_end(&json);
        }
    }
    hex_json_end(&json);
    return serve_event_write(out, "invitations", &json, status, err);
}

static void add_seats(hex_json *json, const serve_table *table, const hex_session_state *state)
{
    const hex_seats *seats = hex_session_seats(table->session);
    hex_json_array(json, "seats");
    for (int index = 0; index < hex_seats_count(seats); index++) {
        const hex_seat *seat = hex_seats_at(seats, index);
        hex_json_object(json, NULL);
        hex_json_text(json, "kind", seat->word);
        hex_json_text(json, "name", seat->name);
        hex_json_int(json, "level", play_level_of(seat));
        hex_json_player(json, "player", hex_session_player_of(table->session, index));
        hex_json_bool(json, "away", seat->kind == HEX_SEAT_HUMAN && !table->links[index].pages);
        hex_json_real(json, "time_left", state->time_left[index]);
        hex_json_bool(json, "out_of_time", state->out_of_time[index]);
        hex_json_int(json, "wins", state->wins[index]);
        hex_json_end(json);
    }
    hex_json_end(json);
}

static void add_offer(hex_json *json, const serve_offer *offer, int link)
{
    if (offer->kind == SERVE_NO_OFFER) {
        hex_json_null(json, "offer");
        return;
    }
    hex_json_object(json, "offer");
    hex_json_text(json, "kind", offer->kind == SERVE_REMATCH ? "rematch" : "take-back");
    hex_json_count(json, "version", offer->version);
    hex_json_int(json, "seat", offer->seat);
    hex_json_bool(json, "asks_you", offer->waiting >> link & 1);
    hex_json_end(json);
}

static void add_own_seat(hex_json *json, const serve_table *table, int seat)
{
    const hex_game *game = hex_session_game(table->session);
    hex_action swap = {hex_game_swap_kind(game), hex_session_player_of(table->session, seat),
                       HEX_NO_CELL};
    hex_json_bool(json, "may_swap", hex_game_check(game, swap, NULL) == HEX_OK);
    hex_json_bool(json, "may_hint", serve_may_hint(table, seat));
    hex_json_bool(json, "may_take_back", serve_may_take_back(table, seat));
    if (table->hint[0]) {
        hex_json_object(json, "hint");
        hex_json_text(json, "text", table->hint);
        hex_json_text(json, "move", hex_move_name(hex_game_board(game), table->hinted).text);
        hex_json_end(json);
    }
}

static void add_game(hex_json *json, const serve_table *table, int link)
{
    hex_session_state state = play_state(table->session);
    const hex_game *game = hex_session_game(table->session);
    const hex_preset *preset = hex_preset_of(game);
    hex_json_text(json, "preset", preset ? preset->name : NULL);
    hex_json_bool(json, "swap_rule", hex_game_rules(game)->swap);
    hex_json_count(json, "version", table->version);
    add_seats(json, table, &state);
    add_seat_number(json, "you", link);
    hex_json_text(json, "clock", state.clock);
    hex_json_bool(json, "paused", state.paused);
    add_seat_number(json, "running", state.running);
    hex_json_int(json, "round", state.round);
    hex_json_int(json, "games", state.games);
    hex_json_bool(json, "hinting", state.search == HEX_SEARCH_HINT);
    hex_json_bool(json, "save_failed", state.save_failed);
    hex_json_text(json, "notice", table->notice);
    add_offer(json, &table->offer, link);
    hex_json_bool(json, "reviewed", table->reviewed);
    if (table->reviewer) {
        hex_json_int(json, "reviewing", table->review_percent);
    }
    if (link < SERVE_HOST) {
        add_own_seat(json, table, link);
    }
}

hex_status serve_write_table(hex_buffer *out, const serve_table *table, int link, hex_error *err)
{
    hex_json json = hex_json_start();
    hex_json_count(&json, "positions", table->journal.positions);
    if (table->session) {
        add_game(&json, table, link);
    }
    return serve_event_write(out, "table", &json, HEX_OK, err);
}
