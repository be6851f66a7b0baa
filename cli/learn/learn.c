/* The list of lessons and puzzles. */
#include "cli/learn/learn.h"

#include <stdio.h>

#include <ndhex/play.h>

#include "base/text.h"
#include "cli/learn/lesson.h"
#include "cli/message.h"

enum { MOST_ENTRIES = 32 };

typedef struct {
    char texts[MOST_ENTRIES][96];
    const char *choices[MOST_ENTRIES];
    size_t targets[MOST_ENTRIES];
    size_t count;
} course_menu;

hex_status cli_course_open(hex_course **out, hex_error *warning, hex_error *err)
{
    hex_bytes path = {0};
    warning->message[0] = '\0';
    hex_status status = hex_state_path("learned", &path, warning);
    status = status == HEX_OK ? hex_course_create(path.data, out, warning) : status;
    hex_bytes_free(&path);
    if (status == HEX_OK) {
        return HEX_OK;
    }
    hex_error_prefix(warning, "progress is not remembered: ");
    return hex_course_create(NULL, out, err);
}

static void add_entry(course_menu *menu, size_t target, const char *first, const char *second)
{
    if (menu->count < MOST_ENTRIES) {
        snprintf(menu->texts[menu->count], sizeof menu->texts[0], "%.40s\t%.50s", first, second);
        menu->choices[menu->count] = menu->texts[menu->count];
        menu->targets[menu->count++] = target;
    }
}

/* Whoever has gone past flat Hex is not sent back to it. */
static void add_way_on(course_menu *menu, const hex_course *course)
{
    size_t basics = 0;
    while (hex_course_lesson(course, basics)->basic) {
        basics++;
    }
    bool past = false;
    for (size_t index = basics; index < hex_course_count(course); index++) {
        past |= hex_course_lesson(course, index)->done;
    }
    size_t next = hex_course_next(course, past ? basics : 0);
    if (next < hex_course_count(course)) {
        add_entry(menu, next, next == 0 ? "Start" : "Go on",
                  cli_lesson_title(hex_course_lesson(course, next)).text);
    }
    if (next < basics) {
        add_entry(menu, basics, "I know flat Hex", "start in 3D");
    }
}

static void add_grade(course_menu *menu, const hex_course *course, int grade)
{
    size_t first = 0;
    size_t count = 0;
    size_t solved = 0;
    for (size_t index = 0; index < hex_course_count(course); index++) {
        if (hex_course_lesson(course, index)->grade == grade) {
            first = count++ == 0 ? index : first;
            solved += hex_course_lesson(course, index)->done;
        }
    }
    char name[32];
    char score[64];
    snprintf(name, sizeof name, "Puzzles, grade %d", grade);
    snprintf(score, sizeof score, "%zu of %zu solved", solved, count);
    add_entry(menu, solved < count ? hex_course_next(course, first) : first, name, score);
}

static void fill_menu(course_menu *menu, const hex_course *course)
{
    menu->count = 0;
    add_way_on(menu, course);
    const hex_lesson_info *info;
    for (size_t index = 0; (info = hex_course_lesson(course, index)) && !info->grade; index++) {
        char name[40];
        snprintf(name, sizeof name, "Lesson %zu%s", index + 1, info->done ? ", done" : "");
        add_entry(menu, index, name, info->title);
    }
    for (int grade = 1; grade <= HEX_MAX_GRADE; grade++) {
        add_grade(menu, course, grade);
    }
}

/* Gives the index of a lesson, or the number of lessons to leave. */
static size_t choose_lesson(cli_screen *screen, const hex_course *course)
{
    static const cli_key keys[] = {
        {CLI_KEY_ENTER, "", "choose"}, {CLI_KEY_ESCAPE, "quit", "leave"}, {0}};
    course_menu menu;
    fill_menu(&menu, course);
    cli_view view = {.title = "Learn Hex in 3D", .choices = menu.choices, .keys = keys};
    view.choice_count = menu.count;
    cli_screen_point_at(screen, 0);
    for (;;) {
        cli_event event = cli_screen_ask(screen, &view);
        if (event.kind == CLI_EVENT_CHOICE && event.step == 0) {
            return menu.targets[event.choice];
        }
        bool words = event.kind == CLI_EVENT_WORDS;
        if (event.kind == CLI_EVENT_QUIT || (words && hex_starts_with("quit", event.word))) {
            return hex_course_count(course);
        }
        if (words && hex_course_find(course, event.word) < hex_course_count(course)) {
            return hex_course_find(course, event.word);
        }
        if (words) {
            cli_screen_tell(screen, CLI_REFUSAL, "choose a number from 1 to %zu, or quit",
                            menu.count);
        }
    }
}

hex_status cli_learn_from(cli_screen *screen, hex_course *course, size_t index, hex_error *err)
{
    size_t count = hex_course_count(course);
    for (cli_lesson_end end = CLI_LESSON_NEXT; end != CLI_LESSON_QUIT;) {
        index = index < count ? index : choose_lesson(screen, course);
        if (index == count) {
            break;
        }
        HEX_TRY(cli_run_lesson(screen, course, index, &end, err));
        /* The last lesson leads back to the list, where the puzzles are. */
        const hex_lesson_info *next = hex_course_lesson(course, index + 1);
        bool last = !next || (next->grade > 0 && hex_course_lesson(course, index)->grade == 0);
        if (end == CLI_LESSON_NEXT && last && next) {
            cli_screen_tell(screen, CLI_ANSWER,
                            "That was the last lesson. Try the puzzles, or a "
                            "game: ndhex play --preset duel --level 2");
        }
        index = end == CLI_LESSON_NEXT && !last ? index + 1 : count;
    }
    return HEX_OK;
}

cli_exit cli_learn(cli_screen *screen)
{
    hex_course *course = NULL;
    hex_error warning;
    hex_error err;
    hex_status status = cli_course_open(&course, &warning, &err);
    if (status == HEX_OK && warning.message[0]) {
        cli_screen_tell(screen, CLI_REFUSAL, "%s", warning.message);
    }
    status = status == HEX_OK ? cli_learn_from(screen, course, SIZE_MAX, &err) : status;
    hex_course_free(course);
    if (status != HEX_OK) {
        cli_screen_leave_full(screen);
    }
    return cli_report(status, &err);
}
