#include <ndhex/play.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/message.h"
#include "cli/outputs.h"
#include "cli/play/phrases.h"
#include "cli/play/setup.h"
#include "cli/progress.h"
#include "cli/serve/server.h"

typedef struct {
    play_options play;
    hex_seat_limits limits;
    uint64_t seed;
    int port;
    const char *listen;
    const char *url;
} serve_args;

/* With no word on the game or its seats, the host's page sets one up. */
static bool names_a_game(const cli_call *call)
{
    static const char *const own[] = {"port", "listen",   "url",    "json",
                                      "time", "playouts", "threads"};
    size_t count = 0;
    for (size_t i = 0; i < sizeof own / sizeof own[0]; i++) {
        count += cli_given(call, own[i]);
    }
    return call->shared.position || call->given_count > count;
}

/* A resumed game goes back to where it was, so that its links stay the same. */
static hex_status open_address(const cli_call *call, const serve_args *args,
                               const hex_session *session, serve_table *table, hex_error *err)
{
    bool resumed = args->play.resume;
    const char *listen =
        resumed && !args->listen ? hex_session_kept(session, "listen") : args->listen;
    const char *url = resumed && !args->url ? hex_session_kept(session, "url") : args->url;
    const char *kept_port = session ? hex_session_kept(session, "port") : NULL;
    uint64_t port = cli_given(call, "port") ? (uint64_t)args->port : SERVE_DEFAULT_PORT;
    bool kept = !args->port && kept_port && hex_parse_count(kept_port, &port);
    hex_status status = serve_listen(&table->address, listen, (uint16_t)port, err);
    if (status == HEX_ERR_BUSY && !args->port) {
        status = serve_listen(&table->address, listen, 0, err);
        if (kept) {
            cli_note("port %s is taken, so the links have another", kept_port);
        }
    }
    return status == HEX_OK && url ? serve_set_url(&table->address, url, err) : status;
}

static cli_exit print_json(const serve_table *table, int seats)
{
    hex_json json = hex_json_start();
    hex_json_array(&json, "links");
    for (int seat = 0; seat < seats; seat++) {
        serve_link_text link = serve_table_link(table, seat);
        hex_json_text(&json, NULL, link.text[0] ? link.text : NULL);
    }
    hex_json_end(&json);
    hex_json_text(&json, "watch", serve_table_link(table, SERVE_WATCH).text);
    hex_json_text(&json, "host", serve_table_link(table, SERVE_HOST).text);
    return cli_print_json(&json);
}

static cli_exit print_links(const serve_table *table, int seats)
{
    for (int seat = 0; seat < seats; seat++) {
        const char *label = hex_seats_at(hex_session_seats(table->session), seat)->label;
        serve_link_text link = serve_table_link(table, seat);
        bool named = strcmp(label, "human") != 0;
        printf("Player %-2d  %s%s%s\n", hex_session_player_of(table->session, seat) + 1, link.text,
               link.text[0] && named ? "  " : "", named ? label : "");
    }
    if (seats > 0) {
        printf("Watchers   %s\nHost       %s\n\n", serve_table_link(table, SERVE_WATCH).text,
               serve_table_link(table, SERVE_HOST).text);
        puts("Send each person their own link. The host's is yours: it has them all as QR codes.");
    } else {
        printf("Open this link in a browser to set up a game, or to learn:\n\n  %s\n\n",
               serve_table_link(table, SERVE_HOST).text);
    }
    if (table->address.loopback && !table->address.url.text[0]) {
        puts("Only this machine can connect; --listen 0.0.0.0 lets others.");
    }
    puts("Ctrl-C stops the server, and `ndhex serve --resume` goes on.");
    return CLI_EXIT_OK;
}

static cli_exit serve(const cli_call *call, const serve_args *args, serve_table *table)
{
    hex_error err;
    serve_http http;
    hex_session *session = NULL;
    hex_session_options base = {.struct_size = sizeof base,
                                .limits = args->limits,
                                .seed = args->seed,
                                .seeded = cli_given(call, "seed"),
                                .notify = serve_table_notify,
                                .context = table};
    cli_exit result = cli_report(serve_http_open(&http, &err), &err);
    if (!result && names_a_game(call)) {
        result = play_open_session(call, &args->play, base, &session);
    }
    result = result ? result : cli_report(open_address(call, args, session, table, &err), &err);
    if (result) {
        hex_session_free(session);
        return result;
    }
    cli_catch_interrupts();
    int seats = session ? hex_seats_count(hex_session_seats(session)) : 0;
    result = cli_report(serve_table_open(table, session, &err), &err);
    result = result ? result : (call->shared.json ? print_json : print_links)(table, seats);
    fflush(stdout);
    result = result ? result : cli_report(serve_run(&http, table, &err), &err);
    if (!result && table->session) {
        hex_session_finish(table->session);
        const char *path = play_state(table->session).path;
        cli_note("the game is %s%s", path ? "saved in " : "not saved",
                 path ? play_path_phrase(path).text : "");
    }
    return result ? result : CLI_EXIT_INTERRUPTED;
}

static cli_exit run_serve(const cli_call *call, const void *arguments)
{
    const serve_args *args = arguments;
    serve_table table = {.address.socket = -1, .limits = args->limits};
    table.limits.level = 0;
    cli_exit result = serve(call, args, &table);
    serve_table_free(&table);
    if (table.address.socket >= 0) {
        close(table.address.socket);
    }
    return result;
}

static const cli_option options[] = {
    PLAY_OPTIONS(serve_args),
    {.name = "port",
     .type = CLI_INT,
     .offset = offsetof(serve_args, port),
     .value = "N",
     .min = 0,
     .max = 65535,
     .heading = "The server",
     .help = "the port, or 0 for any; by default 8439 if that is free"},
    {.name = "listen",
     .type = CLI_TEXT,
     .offset = offsetof(serve_args, listen),
     .value = "ADDRESS",
     .help = "0.0.0.0 lets other machines connect; by default only this one can"},
    {.name = "url",
     .type = CLI_TEXT,
     .offset = offsetof(serve_args, url),
     .value = "URL",
     .help = "where a proxy or a tunnel leads here; the links begin with it"},
    CLI_SEARCH_OPTIONS(serve_args),
    {0},
};

static const cli_example examples[] = {
    {"ndhex serve", "choose a game on the page, or take the lessons"},
    {"ndhex serve --preset trio --seats human,human,engine --level 3", "two people and the engine"},
    {"ndhex serve --preset classic --names Ada,Ben --clock 5+3 --listen 0.0.0.0",
     "a game across the network"},
    {"ndhex serve --resume", "go on with the last game, at the same links"},
    {0},
};

const cli_command cli_serve_command = {
    .name = "serve",
    .group = CLI_GROUP_PLAY,
    .summary = "play in a browser, with friends or engines",
    .operands = "[POSITION]",
    .description =
        "Prints a link for each person, one for watchers and one for the host, and serves the game "
        "until Ctrl-C. Whoever has a seat's link moves for that seat, so send each person only "
        "their own. Without a game or seats, it prints the host's link alone, where both are "
        "chosen.\n\n"
        "Every move is saved as in `play`, and either command can go on with the other's game.\n\n"
        "The seats:\n"
        "  human         a person with a link; human:name=Ada\n" CLI_SEATS_HELP,
    .uses = CLI_USES_POSITION | CLI_USES_JSON,
    .options = options,
    .examples = examples,
    .args_size = sizeof(serve_args),
    .run = run_serve,
};
