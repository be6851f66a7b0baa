/* Finds a request's command and frames its reply; and the commands about the protocol itself. */
#include <stdlib.h>
#include <string.h>

#include <ndhex/record.h>

#include "base/text.h"
#include "core/play/htp_server/call.h"
#include "core/play/htp_server/request.h"

static const hex_htp_command *command_at(size_t index);

static const hex_htp_command *command_named(const char *name)
{
    const hex_htp_command *command = NULL;
    for (size_t i = 0; (command = command_at(i)) && !hex_same_word(command->name, name); i++) {
    }
    return command;
}

static hex_status say(const hex_htp_call *call, const char *text)
{
    hex_buffer_text(call->reply, text);
    return HEX_OK;
}

static hex_status run_protocol_version(const hex_htp_call *call)
{
    return say(call, "2");
}

static hex_status run_name(const hex_htp_call *call)
{
    return say(call, "ndhex");
}

static hex_status run_version(const hex_htp_call *call)
{
    return say(call, hex_version());
}

static hex_status run_known_command(const hex_htp_call *call)
{
    return say(call, command_named(call->arguments[0]) ? "true" : "false");
}

static hex_status run_list_commands(const hex_htp_call *call)
{
    for (size_t i = 0; command_at(i); i++) {
        hex_buffer_printf(call->reply, "%s\n", command_at(i)->name);
    }
    return HEX_OK;
}

static hex_status run_analyze_commands(const hex_htp_call *call)
{
    for (size_t i = 0; command_at(i); i++) {
        if (command_at(i)->menu_entry) {
            hex_buffer_printf(call->reply, "%s\n", command_at(i)->menu_entry);
        }
    }
    return HEX_OK;
}

/* Knowing this command is how an engine says that it understands "# interrupt". */
static hex_status run_interrupt(const hex_htp_call *call)
{
    return say(call, "");
}

static hex_status run_quit(const hex_htp_call *call)
{
    call->server->quit = true;
    return HEX_OK;
}

static const hex_htp_command protocol_commands[] = {
    {"protocol_version", 0, 0, "", run_protocol_version, NULL},
    {"name", 0, 0, "", run_name, NULL},
    {"version", 0, 0, "", run_version, NULL},
    {"known_command", 1, 1, "COMMAND", run_known_command, NULL},
    {"list_commands", 0, 0, "", run_list_commands, NULL},
    {"hexgui-analyze_commands", 0, 0, "", run_analyze_commands, NULL},
    {"gogui-interrupt", 0, 0, "", run_interrupt, NULL},
    {"quit", 0, 0, "", run_quit, NULL},
    {0},
};

static const hex_htp_command *command_at(size_t index)
{
    const hex_htp_command *const tables[] = {protocol_commands, hex_htp_move_commands,
                                             hex_htp_setting_commands, hex_htp_analysis_commands};
    for (size_t table = 0; table < sizeof tables / sizeof(hex_htp_command *); table++) {
        for (const hex_htp_command *command = tables[table]; command->name; command++) {
            if (index-- == 0) {
                return command;
            }
        }
    }
    return NULL;
}

/* An empty line ends a reply, so none may stand inside one. */
static hex_status frame(char sign, const hex_htp_request *request, const char *text, hex_bytes *out,
                        hex_error *err)
{
    hex_buffer reply = {0};
    hex_buffer_printf(&reply, "%c%s ", sign, request->id);
    do {
        size_t length = strcspn(text, "\n");
        hex_buffer_add(&reply, text, length);
        hex_buffer_text(&reply, "\n");
        text += length + strspn(text + length, "\n");
    } while (*text);
    hex_buffer_text(&reply, "\n");
    return hex_buffer_finish(&reply, out, err);
}

hex_status hex_htp_refuse(const char *line, const char *reason, hex_bytes *reply, hex_error *err)
{
    *reply = (hex_bytes){0};
    hex_htp_request request;
    hex_status status = hex_htp_request_parse(line, &request, err);
    if (status == HEX_OK && request.name) {
        status = frame('?', &request, reason, reply, err);
    }
    hex_htp_request_free(&request);
    return status;
}

static hex_status run_request(const hex_htp_call *call, const char *name)
{
    const hex_htp_command *command = command_named(name);
    if (!command) {
        return HEX_FAIL(call->err, HEX_ERR_ARGUMENT, "unknown command");
    }
    if (call->count < command->fewest || call->count > command->most) {
        return HEX_FAIL(call->err, HEX_ERR_ARGUMENT, "syntax error: %s takes %s", command->name,
                        command->most ? command->usage : "no arguments");
    }
    return command->run(call);
}

static hex_status answer(hex_htp_server *server, const hex_htp_request *request, hex_bytes *reply,
                         hex_error *err)
{
    hex_buffer text = {0};
    hex_error cause;
    hex_htp_call call = {server, request->arguments, request->count, &text, &cause};
    hex_status status = run_request(&call, request->name);
    status = text.failed ? HEX_FAIL_MEMORY(&cause) : status;
    status = status == HEX_OK ? frame('=', request, text.data ? text.data : "", reply, err)
                              : frame('?', request, cause.message, reply, err);
    hex_buffer_free(&text);
    return status;
}

hex_status hex_htp_server_answer(hex_htp_server *server, const char *line, hex_bytes *reply,
                                 hex_error *err)
{
    *reply = (hex_bytes){0};
    hex_htp_request request;
    hex_status status = hex_htp_request_parse(line, &request, err);
    if (status == HEX_OK && request.name) {
        status = answer(server, &request, reply, err);
    }
    hex_htp_request_free(&request);
    return status;
}

hex_status hex_htp_server_create(const hex_game *game, const hex_htp_server_options *options,
                                 hex_htp_server **out, hex_error *err)
{
    *out = NULL;
    hex_htp_server_options own;
    HEX_TRY(hex_struct_read(&own, sizeof own, options, err));
    own.seed = own.seeded ? own.seed : hex_fresh_seed();
    own.show_board = own.show_board ? own.show_board : hex_game_write;
    hex_htp_server *server = malloc(sizeof *server);
    if (!server) {
        return HEX_FAIL_MEMORY(err);
    }
    *server = (hex_htp_server){
        .options = own,
        .seat = {.kind = HEX_SEAT_ENGINE, .word = hex_engine_kind_name(0), .limits = own.limits},
        .allow_swap = hex_game_rules(game)->swap,
    };
    hex_game *copy = NULL;
    hex_status status = hex_computer_create(&server->seat, &server->computer, err);
    status = status == HEX_OK ? hex_game_copy(game, &copy, err) : status;
    if (status != HEX_OK) {
        hex_htp_server_free(server);
        return status;
    }
    hex_htp_set_game(server, copy);
    *out = server;
    return HEX_OK;
}

void hex_htp_server_free(hex_htp_server *server)
{
    if (server) {
        hex_computer_free(server->computer);
        hex_game_free(server->game);
        free(server);
    }
}

bool hex_htp_server_has_quit(const hex_htp_server *server)
{
    return server->quit;
}
