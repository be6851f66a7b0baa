#include "core/records/sgf_names.h"

#include <string.h>

static const char *const facts[][2] = {
    {"PB", "name1"},     {"PW", "name2"},     {"BR", "rank1"}, {"WR", "rank2"},
    {"GN", "title"},     {"DT", "date"},      {"EV", "event"}, {"RO", "round"},
    {"PC", "place"},     {"SO", "source"},    {"GC", "about"}, {"US", "author"},
    {"AN", "annotator"}, {"CP", "copyright"}, {"TM", "time"},  {"OT", "overtime"},
    {"RE", "result"},
};

static const char *translate_fact(const char *name, int column)
{
    for (size_t i = 0; i < sizeof facts / sizeof facts[0]; i++) {
        if (strcmp(facts[i][column], name) == 0) {
            return facts[i][1 - column];
        }
    }
    return NULL;
}

const char *hex_sgf_fact_key(const char *property)
{
    return translate_fact(property, 0);
}

const char *hex_sgf_fact_property(const char *key)
{
    return translate_fact(key, 1);
}

const char *hex_sgf_markup_property(size_t kind)
{
    static const char *const properties[] = {"LB", "SL", "CR", "SQ", "TR", "MA", "AR", "LN"};
    return kind < sizeof properties / sizeof properties[0] ? properties[kind] : NULL;
}

bool hex_sgf_can_carry(const char *property)
{
    static const char *const reserved[] = {"B",  "W",  "AB",      "AW",     "AE",
                                           "PL", "IP", "FF",      "GM",     "SZ",
                                           "AP", "CA", SGF_TURNS, SGF_GOAL, SGF_SWAP};
    for (size_t i = 0; i < sizeof reserved / sizeof reserved[0]; i++) {
        if (strcmp(property, reserved[i]) == 0) {
            return false;
        }
    }
    size_t length = strspn(property, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return length > 0 && length < 32 && property[length] == '\0';
}

hex_name hex_sgf_encoding(const char *data, size_t size)
{
    enum { LONGEST = 32, HEADER = 4096 };
    hex_name name = {""};
    for (size_t i = 0; i + 3 < size && i < HEADER; i++) {
        if (memcmp(data + i, "CA[", 3) == 0) {
            const char *start = data + i + 3;
            const char *end = memchr(start, ']', size - i - 3);
            if (end && end - start < LONGEST && !memchr(start, '/', (size_t)(end - start))) {
                memcpy(name.text, start, (size_t)(end - start));
            }
            break;
        }
    }
    return name;
}
