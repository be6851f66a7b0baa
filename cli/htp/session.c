/* Finds a request's command and frames its reply; and the commands about the protocol itself. */
#include "cli/htp/session.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/seats/error.h"

static const htp_command *command_at(size_t index);

static const htp_command *command_named(const char *name)
{
    const htp_command *command = NULL;
    for (size_t i = 0; (command = command_at(i)) && strcasecmp(command->name, name) != 0; i++) {
    }
    return command;
}

static hex_status say(const htp_call *call, const char *text)
{
    fputs(text, call->reply);
    return HEX_OK;
}

static hex_status run_protocol_version(const htp_call *call)
{
    return say(call, "2");
}

static hex_status run_name(const htp_call *call)
{
    return say(call, "ndhex");
}

static hex_status run_version(const htp_call *call)
{
    return say(call, hex_version());
}

static hex_status run_known_command(const htp_call *call)
{
    return say(call, command_named(call->arguments[0]) ? "true" : "false");
}

static hex_status run_list_commands(const htp_call *call)
{
    for (size_t i = 0; command_at(i); i++) {
        fprintf(call->reply, "%s\n", command_at(i)->name);
    }
    return HEX_OK;
}

static hex_status run_analyze_commands(const htp_call *call)
{
    for (size_t i = 0; command_at(i); i++) {
        if (command_at(i)->menu_entry) {
            fprintf(call->reply, "%s\n", command_at(i)->menu_entry);
        }
    }
    return HEX_OK;
}

/* Knowing this command is how an engine says that it understands "# interrupt". */
static hex_status run_interrupt(const htp_call *call)
{
    return say(call, "");
}

static hex_status run_quit(const htp_call *call)
{
    call->session->quit = true;
    return HEX_OK;
}

static const htp_command protocol_commands[] = {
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

static const htp_command *command_at(size_t index)
{
    const htp_command *const tables[] = {protocol_commands, htp_game_commands, htp_setting_commands,
                                         htp_analysis_commands};
    for (size_t table = 0; table < sizeof tables / sizeof(htp_command *); table++) {
        for (const htp_command *command = tables[table]; command->name; command++) {
            if (index-- == 0) {
                return command;
            }
        }
    }
    return NULL;
}

/* An empty line ends a reply, so none may stand inside one. */
static void write_reply(char sign, const htp_request *request, const char *text, FILE *out)
{
    fprintf(out, "%c%s ", sign, request->id);
    do {
        size_t length = strcspn(text, "\n");
        fwrite(text, 1, length, out);
        fputc('\n', out);
        text += length + strspn(text + length, "\n");
    } while (*text);
    fputc('\n', out);
    fflush(out);
}

void htp_refuse(const htp_request *request, const char *reason, FILE *out)
{
    write_reply('?', request, reason, out);
}

static hex_status run_request(const htp_call *call, const char *name)
{
    const htp_command *command = command_named(name);
    if (!command) {
        return CLI_ERROR(call->err, HEX_ERR_ARGUMENT, "unknown command");
    }
    if (call->count < command->fewest || call->count > command->most) {
        return CLI_ERROR(call->err, HEX_ERR_ARGUMENT, "syntax error: %s takes %s", command->name,
                         command->most ? command->usage : "no arguments");
    }
    return command->run(call);
}

void htp_execute(htp_session *session, const htp_request *request, FILE *out)
{
    char *text = NULL;
    size_t size = 0;
    hex_error err;
    htp_call call = {session, request->arguments, request->count, open_memstream(&text, &size),
                     &err};
    if (!call.reply) {
        htp_refuse(request, "out of memory", out);
        return;
    }
    hex_status status = run_request(&call, request->name);
    bool whole = !ferror(call.reply);
    if (fclose(call.reply) != 0 || !whole || !text) {
        htp_refuse(request, "out of memory", out);
    } else if (status != HEX_OK) {
        htp_refuse(request, err.message, out);
    } else {
        write_reply('=', request, text, out);
    }
    free(text);
}

void htp_session_free(htp_session *session)
{
    hex_game_free(session->game);
    hex_engine_free(session->engine);
    *session = (htp_session){0};
}
