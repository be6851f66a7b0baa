#include "base/tex.h"

#include <string.h>

#include "base/text.h"

static const struct {
    const char *text;
    const char *tex;
} commands[] = {
    {"\\", "\\textbackslash{}"},
    {"{", "\\{"},
    {"}", "\\}"},
    {"$", "\\ensuremath{\\$}"},
    {"&", "\\&"},
    {"#", "\\#"},
    {"%", "\\%"},
    {"_", "\\_"},
    {"^", "\\textasciicircum{}"},
    {"~", "\\textasciitilde{}"},
    {"<", "\\textless{}"},
    {">", "\\textgreater{}"},
    {"|", "\\textbar{}"},
    {"\"", "\\string\""},
    {"`", "{`}"},
    {"[", "{[}"},
    {"×", "\\ensuremath{\\times}"},
    {"−", "\\ensuremath{-}"},
    {"±", "\\ensuremath{\\pm}"},
    {"·", "\\ensuremath{\\cdot}"},
    {"≤", "\\ensuremath{\\le}"},
    {"≥", "\\ensuremath{\\ge}"},
    {"≈", "\\ensuremath{\\approx}"},
    {"→", "\\ensuremath{\\rightarrow}"},
    {"←", "\\ensuremath{\\leftarrow}"},
    {"↑", "\\ensuremath{\\uparrow}"},
    {"↓", "\\ensuremath{\\downarrow}"},
    {"↔", "\\ensuremath{\\leftrightarrow}"},
};

/* The plain form of the raised character at the start of a text, or NULL. */
static const char *lowered(const char *text, size_t *length)
{
    static const char *const raised[][2] = {
        {"⁰", "0"}, {"¹", "1"}, {"²", "2"}, {"³", "3"}, {"⁴", "4"}, {"⁵", "5"},
        {"⁶", "6"}, {"⁷", "7"}, {"⁸", "8"}, {"⁹", "9"}, {"⁻", "-"},
    };
    for (size_t i = 0; i < sizeof raised / sizeof raised[0]; i++) {
        if (hex_starts_with(text, raised[i][0])) {
            *length = strlen(raised[i][0]);
            return raised[i][1];
        }
    }
    return NULL;
}

/* Returns the bytes that it took. */
static size_t add_character(hex_buffer *buffer, const char *text)
{
    for (size_t i = 0; i < sizeof commands / sizeof commands[0]; i++) {
        if (hex_starts_with(text, commands[i].text)) {
            hex_buffer_text(buffer, commands[i].tex);
            return strlen(commands[i].text);
        }
    }
    uint32_t code = 0;
    size_t length = hex_utf8_read(text, &code);
    if (length == 0 || hex_is_control(code) || hex_is_noncharacter(code)) {
        hex_buffer_text(buffer, "?");
        return length ? length : 1;
    }
    hex_buffer_add(buffer, text, length);
    if (strchr("-',", *text) && text[1] == *text) { /* These pairs are ligatures. */
        hex_buffer_text(buffer, "\\/");
    }
    return length;
}

void hex_buffer_tex(hex_buffer *buffer, const char *text)
{
    for (size_t length = 0; *text;) {
        if (!lowered(text, &length)) {
            text += add_character(buffer, text);
            continue;
        }
        hex_buffer_text(buffer, "\\ensuremath{^{");
        for (const char *plain; (plain = lowered(text, &length)); text += length) {
            hex_buffer_text(buffer, plain);
        }
        hex_buffer_text(buffer, "}}");
    }
}
