#include "cli/play/commands.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include <ndhex/draw.h>

#include "cli/htp/words.h"
#include "cli/play/folder.h"
#include "cli/play/phrases.h"

const char play_rules_text[] = "Take turns to put a stone on an empty cell. The first whose stones "
                               "join their two faces of the "
                               "board wins. A chain may pass from slice to slice.";

static bool refuse(play_session *session, const hex_error *err)
{
    play_tell(session, PLAY_REFUSAL, "%s", err->message);
    return false;
}

static bool run_show(play_session *session, const char *operand)
{
    hex_error err;
    hex_cell cell = HEX_NO_CELL;
    if (*operand && hex_cell_parse(hex_game_board(session->game), operand, &cell, &err) != HEX_OK) {
        return refuse(session, &err);
    }
    session->requests.focus = cell;
    session->requests.board = true;
    return true;
}

/* The player that `operand` names; without one, the player to move. */
static int player_named(play_session *session, const char *operand)
{
    int players = hex_game_players(session->game);
    int player = *operand ? htp_player_named(operand) : hex_game_to_move(session->game);
    if (player == HEX_NO_PLAYER || player >= players) {
        play_tell(session, PLAY_REFUSAL, "name a player, from 1 to %d", players);
        return HEX_NO_PLAYER;
    }
    return player;
}

static bool run_route(play_session *session, const char *operand)
{
    int player = player_named(session, operand);
    if (player == HEX_NO_PLAYER) {
        return false;
    }
    /* The builder of a wall has only the other's route to think of. */
    player = play_joins_faces(session->game, player) ? player : 0;
    hex_error err;
    hex_cells_free(&session->route);
    session->hint = HEX_NO_CELL;
    if (hex_game_route(session->game, player, &session->route, &err) != HEX_OK) {
        return refuse(session, &err);
    }
    play_tell(session, PLAY_ANSWER, "%s", play_route_phrase(session, player).text);
    return session->requests.board = true;
}

static bool run_hint(play_session *session, const char *operand)
{
    (void)operand;
    return play_hint(session);
}

static bool run_undo(play_session *session, const char *operand)
{
    (void)operand;
    return session->requests.board = play_undo(session);
}

static bool run_redo(play_session *session, const char *operand)
{
    (void)operand;
    return session->requests.board = play_redo(session);
}

static bool run_new(play_session *session, const char *operand)
{
    (void)operand;
    return session->requests.board = play_restart(session);
}

static bool run_now(play_session *session, const char *operand)
{
    (void)operand;
    if (session->thought) {
        play_thought_hurry(session->thought);
    }
    return true;
}

static bool run_save(play_session *session, const char *operand)
{
    play_path path;
    hex_error err;
    if (*operand &&
        (play_expand_path(operand, &path, &err) != HEX_OK ||
         play_store_choose(&session->store, path.text, session->game, false, &err) != HEX_OK)) {
        return refuse(session, &err);
    }
    session->save_failed = false; /* So that a failure is told again. */
    if (!play_save(session)) {
        return false;
    }
    play_tell(session, PLAY_ANSWER, "Saved in %s, as every move from here will be.",
              play_shown_path(session->store.latest.text).text);
    return true;
}

static play_path unused_picture_name(void)
{
    play_path path = {"ndhex.png"};
    for (int number = 2; access(path.text, F_OK) == 0; number++) {
        snprintf(path.text, sizeof path.text, "ndhex-%d.png", number);
    }
    return path;
}

static bool run_export(play_session *session, const char *operand)
{
    play_path path = unused_picture_name();
    hex_bytes record = {0};
    hex_error err;
    hex_status status = *operand ? play_expand_path(operand, &path, &err) : HEX_OK;
    if (status == HEX_OK) {
        status = play_store_text(&session->store, session->game, &record, &err);
    }
    hex_draw_options options = HEX_INIT(hex_draw_options);
    options.record = record.data;
    for (int player = 0; player < hex_game_players(session->game); player++) {
        options.names[player] = play_spec_of(session, player)->name;
    }
    if (status == HEX_OK) {
        status = hex_draw_file(session->game, NULL, &options, NULL, path.text, &err);
    }
    hex_bytes_free(&record);
    if (status != HEX_OK) {
        return refuse(session, &err);
    }
    play_tell(session, PLAY_ANSWER, "Drew the position in %s", play_shown_path(path.text).text);
    return true;
}

static bool run_help(play_session *session, const char *operand)
{
    (void)operand;
    return session->requests.help = true;
}

static bool run_quit(play_session *session, const char *operand)
{
    (void)operand;
    return session->quit = true;
}

/* A short form means the first command that starts so. */
const play_command play_commands[] = {
    {"show", "[CELL]", "the board, with what the cell touches", run_show, false},
    {"hint", "", "a good move, and why", run_hint, false},
    {"undo", "", "go back to your last turn", run_undo, false},
    {"redo", "", "go forward again", run_redo, false},
    {"route", "[PLAYER]", "mark one shortest way across that is still open", run_route, false},
    {"now", "", "make the computer move now", run_now, false},
    {"swap", "", "take over the first stone, under the swap rule", NULL, true},
    {"pass", "", "give up your turn", NULL, true},
    {"resign", "", "give up the game", NULL, true},
    {"save", "[FILE]", "keep the game in this file from now on", run_save, false},
    {"export", "[FILE]", "draw a picture: .png, .svg or .pdf", run_export, false},
    {"new", "", "start again; this game stays saved", run_new, true},
    {"help", "", "this list", run_help, false},
    {"quit", "", "leave; `ndhex play --resume` comes back", run_quit, false},
    {0},
};

static const play_command *command_named(const char *word, size_t length)
{
    static const char *const aliases[][2] = {{"?", "help"}, {"exit", "quit"}, {"board", "show"}};
    for (size_t i = 0; i < sizeof aliases / sizeof *aliases; i++) {
        if (length == strlen(aliases[i][0]) && strncasecmp(word, aliases[i][0], length) == 0) {
            word = aliases[i][1];
            length = strlen(word);
        }
    }
    for (const play_command *command = play_commands; command->name; command++) {
        if (command->run && strncasecmp(word, command->name, length) == 0 &&
            (!command->in_full || length == strlen(command->name))) {
            return command;
        }
    }
    return NULL;
}

char *play_trim(char *text)
{
    text += strspn(text, " \t");
    for (size_t length = strlen(text); length > 0 && strchr(" \t", text[length - 1]);) {
        text[--length] = '\0';
    }
    return text;
}

bool play_obey(play_session *session, char *line)
{
    line = play_trim(line);
    size_t length = strcspn(line, " \t");
    const char *operand = play_trim(line + length);
    const play_command *command = length ? command_named(line, length) : NULL;
    if (command && (!*operand || *command->operand)) {
        return command->run(session, operand);
    }
    if (command) {
        play_tell(session, PLAY_REFUSAL, "`%s` takes nothing after it", command->name);
        return false;
    }
    hex_action move;
    hex_error err;
    if (hex_move_parse(hex_game_board(session->game), line, &move, &err) == HEX_OK) {
        /* A mirrored stone takes over the first player's position only if the roles are alike. */
        const hex_rules *rules = hex_game_rules(session->game);
        bool alike = rules->goal == HEX_GOAL_AXIS && htp_turns_are_plain(rules);
        if (!alike && strcasecmp(line, "swap") == 0) {
            move.kind = HEX_MOVE_SWAP_SIDES;
        }
        return play_move(session, move);
    }
    if (strpbrk(line, "0123456789")) {
        return refuse(session, &err);
    }
    play_tell(session, PLAY_REFUSAL, "'%.40s' is neither a cell nor a command; `help` lists them",
              line);
    return false;
}
