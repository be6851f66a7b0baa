#include "cli/serve/actions.h"

#include <ndhex/presets.h>
#include <stdio.h>
#include <string.h>

#include "cli/review/review.h"

typedef struct {
    serve_table *table;
    int link; /* For the actions of a seat, the seat. */
    const serve_request *request;
    hex_json *answer;
} action_call;

static const hex_game *game_of(const action_call *call)
{
    return hex_session_game(call->table->session);
}

static hex_status check_version(const action_call *call, uint64_t version, hex_error *err)
{
    if (call->request->version != version) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "the game has moved on; look again");
    }
    return HEX_OK;
}

static hex_status make_move(const action_call *call, hex_action move, hex_error *err)
{
    HEX_TRY(hex_session_move(call->table->session, call->link, move, err));
    call->table->offer = (serve_offer){0};
    return HEX_OK;
}

static hex_status move(const action_call *call, hex_error *err)
{
    hex_action action;
    HEX_TRY(check_version(call, call->table->version, err));
    HEX_TRY(hex_game_move_parse(game_of(call), call->request->move.text, &action, err));
    /* Whatever player the text names, the move is this seat's. */
    action.player = hex_session_player_of(call->table->session, call->link);
    if (action.kind == HEX_MOVE_FORFEIT) {
        action.kind = HEX_MOVE_RESIGN;
    }
    return make_move(call, action, err);
}

/* It needs no version: a move that crosses it does not change the wish. */
static hex_status resign(const action_call *call, hex_error *err)
{
    int player = hex_session_player_of(call->table->session, call->link);
    return make_move(call, (hex_action){HEX_MOVE_RESIGN, player, HEX_NO_CELL}, err);
}

static hex_status give_name(const action_call *call, hex_error *err)
{
    return hex_session_set_name(call->table->session, call->link, call->request->name.text, err);
}

bool serve_may_hint(const serve_table *table, int seat)
{
    return serve_table_people(table) == 1U << seat;
}

static hex_status hint(const action_call *call, hex_error *err)
{
    if (!serve_may_hint(call->table, call->link)) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "hints are for games against the computer");
    }
    return hex_session_hint(call->table->session, err);
}

bool serve_may_take_back(const serve_table *table, int seat)
{
    const hex_game *game = hex_session_game(table->session);
    int player = hex_session_player_of(table->session, seat);
    for (size_t i = hex_game_action_count(game); i-- > 0;) {
        hex_action action = hex_game_action(game, i);
        player = action.kind == HEX_MOVE_SWAP_SIDES ? 1 - player : player;
        if (action.kind < HEX_EDIT_STONE && action.player == player) {
            return true;
        }
    }
    return false;
}

static hex_status agree(const action_call *call, hex_error *err)
{
    serve_table *table = call->table;
    table->offer.waiting &= ~(1U << call->link);
    if (table->offer.waiting) {
        return HEX_OK;
    }
    serve_offer offer = table->offer;
    table->offer = (serve_offer){0};
    return offer.kind == SERVE_REMATCH ? hex_session_rematch(table->session, err)
                                       : hex_session_take_back(table->session, offer.seat, err);
}

static hex_status offer(const action_call *call, serve_offer_kind kind, hex_error *err)
{
    serve_table *table = call->table;
    HEX_TRY(check_version(call, table->version, err));
    /* Two who ask for a rematch at once have agreed. */
    if (kind != SERVE_REMATCH || table->offer.kind != kind) {
        table->offer = (serve_offer){kind, table->version + table->changes, call->link,
                                     serve_table_people(table)};
    }
    table->notice[0] = '\0';
    return agree(call, err);
}

static hex_status offer_take_back(const action_call *call, hex_error *err)
{
    if (!serve_may_take_back(call->table, call->link)) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "you have no move to take back");
    }
    return offer(call, SERVE_TAKE_BACK, err);
}

static hex_status check_over(const action_call *call, hex_error *err)
{
    return hex_game_is_over(game_of(call)) ? HEX_OK
                                           : HEX_FAIL(err, HEX_ERR_ILLEGAL, "the game is not over");
}

static hex_status offer_rematch(const action_call *call, hex_error *err)
{
    HEX_TRY(check_over(call, err));
    return offer(call, SERVE_REMATCH, err);
}

static hex_status check_offer(const action_call *call, hex_error *err)
{
    if (call->table->offer.kind == SERVE_NO_OFFER) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "there is no offer to answer");
    }
    return check_version(call, call->table->offer.version, err);
}

static hex_status accept_offer(const action_call *call, hex_error *err)
{
    HEX_TRY(check_offer(call, err));
    return agree(call, err);
}

static hex_status decline_offer(const action_call *call, hex_error *err)
{
    serve_table *table = call->table;
    HEX_TRY(check_offer(call, err));
    if (call->link != table->offer.seat) {
        snprintf(table->notice, sizeof table->notice, "The %s was declined.",
                 table->offer.kind == SERVE_REMATCH ? "rematch" : "take-back");
    }
    table->offer = (serve_offer){0};
    return HEX_OK;
}

static hex_status review(const action_call *call, hex_error *err)
{
    serve_table *table = call->table;
    HEX_TRY(check_over(call, err));
    if (table->reviewer || table->reviewed) {
        return HEX_OK;
    }
    table->review_percent = 0;
    hex_review_options options = {.struct_size = sizeof options,
                                  .simulations = table->limits.playouts,
                                  .threads = table->limits.threads};
    HEX_TRY(cli_review_people(hex_session_record(table->session), game_of(call), &options.players,
                              err));
    return serve_reviewer_start(game_of(call), options, &table->reviewer, err);
}

static hex_status new_game(const action_call *call, hex_error *err)
{
    const serve_request *request = call->request;
    const hex_preset *preset = hex_preset_named(request->preset.text);
    if (!preset) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no preset '%s'", request->preset.text);
    }
    hex_bytes seats = {0};
    hex_game *game = NULL;
    hex_record *record = NULL;
    hex_session *session = NULL;
    hex_status status = serve_request_seats(request, &seats, err);
    hex_session_options options = {.struct_size = sizeof options,
                                   .seats = seats.data,
                                   .limits = call->table->limits,
                                   .clock = request->clock.text[0] ? request->clock.text : NULL,
                                   .notify = serve_table_notify,
                                   .context = call->table};
    status = status ? status : hex_preset_game(preset, NULL, &game, err);
    status = status ? status : hex_record_from_game(game, &record, err);
    status = status ? status : hex_session_create(record, &options, &session, err);
    hex_record_free(record);
    hex_game_free(game);
    hex_bytes_free(&seats);
    HEX_TRY(status ? status : serve_table_open(call->table, session, err));
    hex_json_array(call->answer, "tokens");
    for (int seat = 0; seat < SERVE_HOST; seat++) {
        if (serve_table_people(call->table) >> seat & 1) {
            hex_json_text(call->answer, NULL, call->table->links[seat].token.text);
        }
    }
    hex_json_end(call->answer);
    return HEX_OK;
}

static hex_status open_lesson(const action_call *call, hex_error *err)
{
    serve_learner *learner = &call->table->learners[call->link];
    HEX_TRY(serve_learner_open(learner, call->request->lesson.text, call->link == SERVE_HOST, err));
    return serve_learner_report(learner, false, call->answer, err);
}

static hex_status answer_lesson(const action_call *call, hex_error *err)
{
    serve_learner *learner = &call->table->learners[call->link];
    HEX_TRY(serve_learner_answer(learner, call->request->move.text, err));
    return serve_learner_report(learner, false, call->answer, err);
}

static hex_status show_solutions(const action_call *call, hex_error *err)
{
    return serve_learner_report(&call->table->learners[call->link], true, call->answer, err);
}

/* Who may ask for an action, and whether it bears on the game. A watcher may ask for none. */
enum { BY_SEAT = 1, BY_HOST = 2, ON_GAME = 4 };

static const struct {
    const char *name;
    unsigned flags;
    hex_status (*run)(const action_call *call, hex_error *err);
} actions[] = {
    {"move", BY_SEAT | ON_GAME, move},
    {"resign", BY_SEAT | ON_GAME, resign},
    {"name", BY_SEAT | ON_GAME, give_name},
    {"hint", BY_SEAT | ON_GAME, hint},
    {"take-back", BY_SEAT | ON_GAME, offer_take_back},
    {"rematch", BY_SEAT | ON_GAME, offer_rematch},
    {"accept", BY_SEAT | ON_GAME, accept_offer},
    {"decline", BY_SEAT | ON_GAME, decline_offer},
    {"review", BY_SEAT | BY_HOST | ON_GAME, review},
    {"new", BY_HOST, new_game},
    {"lesson", BY_SEAT | BY_HOST, open_lesson},
    {"answer", BY_SEAT | BY_HOST, answer_lesson},
    {"solutions", BY_SEAT | BY_HOST, show_solutions},
};

hex_status serve_act(serve_table *table, int link, const serve_request *request, hex_json *answer,
                     hex_error *err)
{
    unsigned role = link < SERVE_HOST ? BY_SEAT : link == SERVE_HOST ? BY_HOST : 0;
    for (size_t i = 0; i < sizeof actions / sizeof actions[0]; i++) {
        if (strcmp(request->action.text, actions[i].name) != 0) {
            continue;
        }
        if (!(actions[i].flags & role)) {
            return HEX_FAIL(err, HEX_ERR_UNSUPPORTED, "this link may not do that");
        }
        if (actions[i].flags & ON_GAME && !table->session) {
            return HEX_FAIL(err, HEX_ERR_ILLEGAL, "no game has been set up");
        }
        HEX_TRY(actions[i].run(&(action_call){table, link, request, answer}, err));
        table->changes += (actions[i].flags & ON_GAME) != 0;
        /* At once, so that the next request meets the new version. */
        return serve_table_advance(table, err);
    }
    return HEX_FAIL(err, HEX_ERR_FORMAT, "there is no action '%s'", request->action.text);
}
