#include "cli/review/review.h"

#include <stdio.h>
#include <string.h>

#include <ndhex/seats.h>

#include "base/text.h"
#include "cli/review/viewer.h"

enum { PANEL_LINES = 8, TRIAL_SIMULATIONS = 5000 };
static const double trial_seconds = 0.4;

static const char HELP[] =
    "The graph shows each player's chance. A double line below it marks the\n"
    "positions that are proved, and a number marks a mistake, the worst first.\n"
    "On the board, ? is the mistake and + the better move.\n\n"
    "Right, Left   next, back    one move on or back, also along a line\n"
    "Home, End     first, end    the start or the end of the game\n"
    "              go N          the position after move N\n"
    "Down          mistake [N]   the next mistake, or that one\n"
    "-             refutation    how the mistake is punished\n"
    "+             better        the better move, and what follows it\n"
    "Enter         try, or CELL  try other moves; the record stays as it is\n"
    "Escape        game          leave a line, and go back to the game\n"
    "              play          play on from the position that is shown\n"
    "              quit\n";

// clang-format off
#define OTHER_KEYS                                                                                 \
    {CLI_KEY_HOME, "first", NULL}, {CLI_KEY_END, "end", NULL}, {'>', "next", NULL},                \
    {0, "play", "on"}, {'?', "help", "help"}, {0, "quit", ""}, {0}

static const cli_key game_keys[] = {
    {CLI_KEY_LEFT, "back", NULL}, {CLI_KEY_RIGHT, "next", "step"}, {'<', "back", NULL},
    {CLI_KEY_DOWN, "mistake", "mistake"}, {CLI_KEY_UP, "mistake back", NULL},
    {'-', "refutation", "why"}, {'+', "better", "better"},
    {CLI_KEY_ENTER, "try", "try"}, {CLI_KEY_ESCAPE, "game", NULL}, OTHER_KEYS};

static const cli_key trial_keys[] = {
    {CLI_KEY_ENTER, "", "place"}, {'<', "back", "take back"}, {CLI_KEY_ESCAPE, "game", "the game"},
    OTHER_KEYS};
// clang-format on

static hex_status leave_line(cli_review_viewer *viewer, size_t number)
{
    viewer->place = CLI_ON_GAME;
    viewer->number = number;
    viewer->line_length = viewer->line_shown = 0;
    cli_viewer_mistake(viewer, &viewer->rank);
    return HEX_OK;
}

static hex_status go_to_game(cli_review_viewer *viewer, const char *operand, hex_error *err)
{
    (void)operand, (void)err;
    const hex_mistake *mistake = hex_review_mistake(viewer->review, viewer->rank);
    return leave_line(viewer, viewer->place == CLI_ON_BETTER ? mistake->last : viewer->number);
}

static hex_status go_next(cli_review_viewer *viewer, const char *operand, hex_error *err)
{
    (void)operand;
    if (viewer->place != CLI_ON_GAME) {
        viewer->line_shown += viewer->line_shown < viewer->line_length;
        return HEX_OK;
    }
    return viewer->number < hex_review_move_count(viewer->review)
               ? leave_line(viewer, viewer->number + 1)
               : HEX_FAIL(err, HEX_ERR_ARGUMENT, "this is the last move");
}

static hex_status go_back(cli_review_viewer *viewer, const char *operand, hex_error *err)
{
    (void)operand;
    if (viewer->line_shown > 0) {
        viewer->line_shown--;
        return HEX_OK;
    }
    if (viewer->place != CLI_ON_GAME) {
        return leave_line(viewer, viewer->number);
    }
    return viewer->number > 0 ? leave_line(viewer, viewer->number - 1)
                              : HEX_FAIL(err, HEX_ERR_ARGUMENT, "this is the start of the game");
}

static hex_status go_first(cli_review_viewer *viewer, const char *operand, hex_error *err)
{
    (void)operand, (void)err;
    return leave_line(viewer, 0);
}

static hex_status go_end(cli_review_viewer *viewer, const char *operand, hex_error *err)
{
    (void)operand, (void)err;
    return leave_line(viewer, hex_review_move_count(viewer->review));
}

static hex_status go_to_move(cli_review_viewer *viewer, const char *operand, hex_error *err)
{
    uint64_t number = 0;
    size_t last = hex_review_move_count(viewer->review);
    return hex_parse_count(operand, &number) && number <= last
               ? leave_line(viewer, (size_t)number)
               : HEX_FAIL(err, HEX_ERR_ARGUMENT, "`go` takes a move from 0 to %zu", last);
}

static hex_status go_to_mistake(cli_review_viewer *viewer, const char *operand, hex_error *err)
{
    size_t count = 0;
    while (hex_review_mistake(viewer->review, count)) {
        count++;
    }
    if (count == 0) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "no clear mistake was found");
    }
    uint64_t place = 0;
    if (!*operand || hex_same_word(operand, "back")) {
        place = (viewer->rank + (*operand ? count - 1 : 1)) % count + 1;
    } else if (!hex_parse_count(operand, &place) || place < 1 || place > count) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the mistakes run from 1 to %zu", count);
    }
    return leave_line(viewer, hex_review_mistake(viewer->review, (size_t)place - 1)->last);
}

static hex_status show_line(cli_review_viewer *viewer, cli_review_place place, hex_error *err)
{
    const hex_mistake *mistake = hex_review_mistake(viewer->review, viewer->rank);
    if (!mistake) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "no clear mistake was found");
    }
    hex_variation line = place == CLI_ON_BETTER ? mistake->better : mistake->refutation;
    if (line.count == 0) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "no moves follow this mistake");
    }
    viewer->place = place;
    viewer->number = place == CLI_ON_BETTER ? mistake->first - 1 : mistake->last;
    viewer->line_length = viewer->line_shown = line.count;
    memcpy(viewer->line, line.moves, line.count * sizeof *line.moves);
    return HEX_OK;
}

static hex_status show_better(cli_review_viewer *viewer, const char *operand, hex_error *err)
{
    (void)operand;
    return show_line(viewer, CLI_ON_BETTER, err);
}

static hex_status show_refutation(cli_review_viewer *viewer, const char *operand, hex_error *err)
{
    (void)operand;
    return show_line(viewer, CLI_ON_REFUTATION, err);
}

/* At a mistake, what one wants to try is another move in its place. */
static hex_status start_trial(cli_review_viewer *viewer, const char *operand, hex_error *err)
{
    (void)operand, (void)err;
    const hex_mistake *mistake = cli_viewer_mistake(viewer, &viewer->rank);
    if (viewer->place == CLI_ON_GAME && mistake) {
        viewer->number = mistake->first - 1;
    }
    viewer->place = CLI_ON_TRIAL;
    return HEX_OK;
}

static hex_status try_move(cli_review_viewer *viewer, hex_action move, hex_error *err)
{
    HEX_TRY(hex_game_check(viewer->game, move, err));
    if (viewer->line_shown == CLI_LONGEST_TRIAL) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "a trial holds %d moves; `play` goes on from here",
                        CLI_LONGEST_TRIAL);
    }
    move.player = move.player == HEX_NO_PLAYER ? hex_game_to_move(viewer->game) : move.player;
    viewer->place = CLI_ON_TRIAL;
    viewer->line[viewer->line_shown++] = move;
    viewer->line_length = viewer->line_shown;
    return HEX_OK;
}

static const struct {
    const char *word;
    hex_status (*run)(cli_review_viewer *viewer, const char *operand, hex_error *err);
} commands[] = {
    {"next", go_next},          {"back", go_back},       {"undo", go_back},
    {"first", go_first},        {"end", go_end},         {"go", go_to_move},
    {"mistake", go_to_mistake}, {"better", show_better}, {"refutation", show_refutation},
    {"why", show_refutation},   {"try", start_trial},    {"game", go_to_game},
};

static hex_status obey(cli_review_viewer *viewer, cli_event event, hex_error *err)
{
    hex_action move = {HEX_MOVE_PLACE, HEX_NO_PLAYER, event.cell};
    if (event.kind == CLI_EVENT_CELL) {
        return try_move(viewer, move, err);
    }
    for (size_t at = 0; at < sizeof commands / sizeof *commands; at++) {
        if (hex_same_word(event.word, commands[at].word)) {
            return commands[at].run(viewer, event.operand, err);
        }
    }
    return hex_game_move_parse(viewer->game, event.word, &move, NULL) == HEX_OK
               ? try_move(viewer, move, err)
               : HEX_FAIL(err, HEX_ERR_ARGUMENT, "'%.40s' is no cell or command; `help` lists them",
                          event.word);
}

/* Sets up the position that the viewer is at, and has the engine look at a trial. */
static hex_status update(cli_review_viewer *viewer, hex_error *err)
{
    hex_game_free(viewer->game);
    HEX_TRY(hex_review_game(viewer->review, viewer->number, &viewer->game, err));
    for (size_t at = 0; at < viewer->line_shown; at++) {
        HEX_TRY(hex_game_apply(viewer->game, viewer->line[at], err));
    }
    if (viewer->place != CLI_ON_TRIAL || hex_game_is_over(viewer->game)) {
        return HEX_OK;
    }
    HEX_TRY(viewer->engine ? HEX_OK : hex_engine_create(NULL, NULL, &viewer->engine, err));
    hex_engine_limits limits = {sizeof limits, trial_seconds, .simulations = TRIAL_SIMULATIONS,
                                .analyse = true};
    viewer->opinion = HEX_INIT(hex_choice);
    return hex_engine_choose(viewer->engine, viewer->game, &limits, &viewer->opinion, err);
}

static cli_event ask(cli_screen *screen, cli_review_viewer *viewer)
{
    static const char *const places[] = {[CLI_ON_GAME] = "Move",
                                         [CLI_ON_REFUTATION] = "The refutation, after move",
                                         [CLI_ON_BETTER] = "The better line, after move",
                                         [CLI_ON_TRIAL] = "Trying moves, after move"};
    cli_styled prompt = {0};
    cli_styled_add(&prompt, CLI_PLAIN, "%s %zu of %zu", places[viewer->place], viewer->number,
                   hex_review_move_count(viewer->review));
    bool trial = viewer->place == CLI_ON_TRIAL;
    if (trial && !hex_game_is_over(viewer->game)) {
        cli_styled_add(&prompt, CLI_PLAIN, ", ");
        cli_styled_stone(&prompt, hex_game_to_move(viewer->game));
        cli_styled_add(&prompt, CLI_PLAIN, " to move");
    }
    cli_signs signs = {0};
    cli_viewer_signs(viewer, &signs);
    char title[256];
    snprintf(title, sizeof title, "Review: %s", hex_review_summary(viewer->review));
    title[strlen(title) - 1] = '\0'; /* A title has no full stop. */
    cli_view view = {
        .title = title,
        .game = viewer->game,
        .signs = &signs,
        .cursor = trial,
        .history = viewer->place == CLI_ON_GAME ? hex_review_history(viewer->review) : viewer->game,
        .panel = cli_viewer_panel,
        .context = viewer,
        .panel_lines = PANEL_LINES,
        .prompt = &prompt,
        .keys = trial ? trial_keys : game_keys,
    };
    cli_event event = cli_screen_ask(screen, &view);
    cli_signs_free(&signs);
    return event;
}

static bool says(cli_event event, const char *word)
{
    return event.kind == CLI_EVENT_WORDS && hex_same_word(event.word, word);
}

cli_exit cli_review_browse(cli_screen *screen, const hex_review *review, hex_game **play_on)
{
    const hex_mistake *worst = hex_review_mistake(review, 0);
    cli_review_viewer viewer = {.review = review,
                                .number = worst ? worst->last : hex_review_move_count(review)};
    hex_error err;
    hex_status status = update(&viewer, &err);
    *play_on = NULL;
    while (status == HEX_OK && !*play_on) {
        cli_event event = ask(screen, &viewer);
        if (event.kind == CLI_EVENT_QUIT || says(event, "quit") || says(event, "q")) {
            break;
        }
        if (says(event, "help") || says(event, "?")) {
            cli_styled help = {0};
            cli_styled_add(&help, CLI_PLAIN, "%s", HELP);
            cli_screen_page(screen, &help);
        } else if (says(event, "play") && hex_game_is_over(viewer.game)) {
            cli_screen_tell(screen, CLI_REFUSAL, "the game is over here; step back first");
        } else if (says(event, "play")) {
            status = hex_game_copy(viewer.game, play_on, &err);
        } else if (event.kind != CLI_EVENT_NONE && obey(&viewer, event, &err) != HEX_OK) {
            cli_screen_drop_line(screen);
            cli_screen_tell(screen, CLI_REFUSAL, "%s", err.message);
        } else if (event.kind != CLI_EVENT_NONE) {
            status = update(&viewer, &err);
        }
    }
    if (status != HEX_OK) {
        cli_screen_tell(screen, CLI_ALERT, "%s", err.message);
    }
    hex_game_free(viewer.game);
    hex_engine_free(viewer.engine);
    return status == HEX_OK ? CLI_EXIT_OK : CLI_EXIT_FAILURE;
}

hex_status cli_review_people(const hex_record *record, const hex_game *game, unsigned *out,
                             hex_error *err)
{
    const char *list = hex_record_info(record, "seats");
    hex_seats *seats = NULL;
    *out = 0;
    if (list && hex_seats_parse(list, NULL, &seats, err) == HEX_ERR_MEMORY) {
        return HEX_ERR_MEMORY;
    }
    int count =
        seats && hex_seats_count(seats) == hex_game_players(game) ? hex_seats_count(seats) : 0;
    for (int seat = 0; seat < count; seat++) {
        bool human = hex_seats_at(seats, seat)->kind == HEX_SEAT_HUMAN;
        *out |= (unsigned)human << (hex_game_sides_swapped(game) ? !seat : seat);
    }
    hex_seats_free(seats);
    return HEX_OK;
}

cli_exit cli_review(cli_screen *screen, const hex_record *record, hex_game **play_on)
{
    hex_review_options options = {
        .struct_size = sizeof options, .progress = cli_screen_progress, .context = screen};
    hex_game *game = NULL;
    hex_review *review = NULL;
    hex_error err;
    *play_on = NULL;
    cli_screen_start_progress(screen, "Reviewing the game");
    hex_status status = hex_record_game(record, HEX_RECORD_END, &game, &err);
    status = status == HEX_OK ? cli_review_people(record, game, &options.players, &err) : status;
    status = status == HEX_OK ? hex_review_create(game, &options, &review, &err) : status;
    cli_exit result = CLI_EXIT_FAILURE;
    if (status == HEX_OK) {
        result = cli_review_browse(screen, review, play_on);
    } else {
        cli_screen_tell(screen, CLI_ALERT, "%s", err.message);
    }
    hex_review_free(review);
    hex_game_free(game);
    return result;
}
