#include "cli/screen/styled.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/text.h"

enum { USUAL_WIDTH = 80 };

void cli_styled_add(cli_styled *styled, int style, const char *format, ...)
{
    char *start = styled->text + styled->length;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(start, CLI_STYLED_BYTES - styled->length, format, arguments);
    va_end(arguments);
    char *end = start;
    for (char *line = start; line;) {
        char *next = strchr(line, '\n');
        if (next) {
            *next++ = '\0';
        }
        hex_text_make_printable(line);
        size_t length = strlen(line);
        end = (char *)memmove(end, line, length + 1) + length;
        if (next) {
            *end++ = '\n';
        }
        line = next;
    }
    memset(styled->style + styled->length, style, (size_t)(end - start));
    styled->length += (size_t)(end - start);
}

static void add_code(cli_styled *styled, char code, int value)
{
    if (styled->length + 1 < CLI_STYLED_BYTES) {
        styled->style[styled->length] = (uint8_t)(value < UINT8_MAX ? value : UINT8_MAX);
        styled->text[styled->length++] = code;
        styled->text[styled->length] = '\0';
    }
}

void cli_styled_stone(cli_styled *styled, int player)
{
    add_code(styled, CLI_STYLED_STONE, player);
}

void cli_styled_threat(cli_styled *styled, int player)
{
    add_code(styled, CLI_STYLED_THREAT, player);
}

void cli_styled_tab(cli_styled *styled, int column)
{
    add_code(styled, CLI_STYLED_TAB, column);
}

bool cli_styled_is_sentence(const cli_styled *styled)
{
    return styled->length > 0 && strchr(".!?", styled->text[styled->length - 1]);
}

hex_glyph cli_symbol_glyph(char code, int player, const hex_terminal_options *look)
{
    return code == CLI_STYLED_STONE ? hex_terminal_stone(look, player)
                                    : hex_terminal_threat(look, player);
}

size_t cli_character_size(const char *text, int *width)
{
    uint32_t code = 0;
    size_t length = hex_utf8_read(text, &code);
    *width = length ? wcwidth((wchar_t)code) : -1;
    return length ? length : 1;
}

int cli_text_width(const char *text)
{
    int total = 0;
    for (int width = 0; *text; total += abs(width)) {
        text += cli_character_size(text, &width);
    }
    return total;
}

int cli_word_width(const char *text)
{
    int total = 0;
    for (bool joined = false; *text && *text != '\n' && *text != CLI_STYLED_TAB;) {
        if (*text == ' ' && !joined) {
            break;
        }
        int width = 0;
        joined = cli_is_symbol(*text);
        text += cli_character_size(text, &width);
        total += abs(width);
    }
    return total;
}

static void print_glyph(const hex_glyph *glyph, const char *text, size_t length)
{
    bool coloured = glyph->foreground != HEX_DEFAULT_COLOUR;
    if (coloured) {
        printf(glyph->foreground < 8 ? "\033[1;3%dm" : "\033[1;38;5;%dm", glyph->foreground);
    }
    printf("%.*s%s", (int)length, text, coloured ? "\033[0m" : "");
}

void cli_styled_print(const cli_styled *styled, const hex_terminal_options *look)
{
    int room = !look ? INT_MAX : look->width ? look->width - 1 : USUAL_WIDTH;
    int column = 0;
    for (size_t at = 0, length = 1; at < styled->length; at += length) {
        const char *text = styled->text + at;
        int style = styled->style[at];
        int width = 1;
        length = cli_character_size(text, &width);
        if (*text == ' ' && at > 0 && !cli_is_symbol(text[-1]) &&
            column + 1 + cli_word_width(text + 1) > room) {
            putchar('\n');
            width = column = 0;
        } else if (*text == CLI_STYLED_TAB) {
            width = printf("%*s", look && style > column ? style - column : 1, "");
        } else if (cli_is_symbol(*text)) {
            hex_glyph glyph = cli_symbol_glyph(*text, style, look);
            look ? print_glyph(&glyph, glyph.text, strlen(glyph.text))
                 : (void)printf("Player %d", style + 1);
        } else {
            hex_glyph colour = hex_terminal_stone(look, style - CLI_COLOUR);
            print_glyph(&colour, text, length);
        }
        column = *text == '\n' ? 0 : column + abs(width);
    }
}
