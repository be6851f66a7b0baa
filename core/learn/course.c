/* Reads the built-in lessons and puzzles, and remembers which are done. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/text.h"
#include "core/learn/steps.h"

extern const char hex_course_text[]; /* lessons.txt and puzzles.txt, by way of learn.mk. */

static const char PROGRESS_HEADING[] = "ndhex-learned 1";

typedef struct {
    hex_lesson_info info;
    size_t first_step;
} lesson;

struct hex_course {
    char *text; /* Everything below points into it. */
    lesson *lessons;
    size_t count;
    hex_lesson_step *steps;
    size_t step_count;
    char *progress;
};

/* Ends the text at the first `mark`, and returns what follows. */
static char *split(char *text, char mark)
{
    char *end = strchr(text, mark);
    if (!end) {
        return text + strlen(text);
    }
    *end = '\0';
    return end + 1;
}

static size_t count_lines(const char *text, const char *start)
{
    size_t count = 0;
    while ((text = strstr(text, start))) {
        text++;
        count++;
    }
    return count;
}

/* Takes a line that is not part of a record. */
static void read_line(hex_course *course, char *key)
{
    char *rest = split(key, ' ');
    if (strcmp(key, "lesson") == 0) {
        char *kind = split(rest, ' ');
        hex_lesson_info info = {.name = rest, .title = split(kind, ' ')};
        info.basic = strcmp(kind, "basic") == 0;
        info.grade = hex_is_digit(*kind) ? *kind - '0' : 0;
        course->lessons[course->count++] = (lesson){info, course->step_count};
    } else if (strcmp(key, "step") == 0) {
        course->lessons[course->count - 1].info.steps++;
        course->steps[course->step_count++] =
            (hex_lesson_step){rest, split(rest, ' '), "", "", "", 0};
    } else if (strcmp(key, "say") == 0) {
        course->steps[course->step_count - 1].say = rest;
    } else if (strcmp(key, "right") == 0) {
        course->steps[course->step_count - 1].right = rest;
    }
}

/* A record runs from its first line to the next blank one. */
static void read_course(hex_course *course)
{
    for (char *line = course->text, *next; *line; line = next) {
        if (hex_starts_with(line, "ndhex ")) {
            next = strstr(line, "\n\n");
            next = next ? next : line + strlen(line);
            course->steps[course->step_count - 1].record = line;
            course->steps[course->step_count - 1].record_size = (size_t)(next - line);
        } else {
            next = split(line, '\n');
            read_line(course, line);
        }
    }
}

/* Marks the lessons that the progress file names. The names of others, which a later version may
 * have written, go to `unknown` unless that is NULL. */
static hex_status read_progress(hex_course *course, hex_buffer *unknown, hex_error *err)
{
    if (access(course->progress, F_OK) != 0) {
        return HEX_OK;
    }
    hex_bytes bytes;
    hex_bytes text;
    HEX_TRY(hex_file_read(course->progress, &bytes, err));
    hex_status status = hex_text_decode(bytes.data, bytes.size, &text, err);
    hex_bytes_free(&bytes);
    if (status != HEX_OK) {
        hex_error_prefix(err, "%s: ", course->progress);
        return status;
    }
    const char *names = split(text.data, '\n');
    if (text.size > 0 && strcmp(text.data, PROGRESS_HEADING) != 0) {
        status = HEX_FAIL(err, HEX_ERR_FORMAT, "%s: line 1 is not '%s'", course->progress,
                          PROGRESS_HEADING);
    }
    for (hex_list_item name; status == HEX_OK && hex_list_next(&names, &name);) {
        size_t index = hex_course_find(course, name.text);
        if (index < course->count) {
            course->lessons[index].info.done = true;
        } else if (unknown) {
            hex_buffer_printf(unknown, "%s\n", name.text);
        }
    }
    hex_bytes_free(&text);
    return status;
}

hex_status hex_course_create(const char *progress, hex_course **out, hex_error *err)
{
    *out = NULL;
    hex_course *course = calloc(1, sizeof *course);
    if (!course) {
        return HEX_FAIL_MEMORY(err);
    }
    course->text = strdup(hex_course_text);
    course->lessons = calloc(count_lines(hex_course_text, "\nlesson ") + 1, sizeof(lesson));
    course->steps = calloc(count_lines(hex_course_text, "\nstep ") + 1, sizeof(hex_lesson_step));
    course->progress = progress ? strdup(progress) : NULL;
    if (!course->text || !course->lessons || !course->steps || (progress && !course->progress)) {
        hex_course_free(course);
        return HEX_FAIL_MEMORY(err);
    }
    read_course(course);
    hex_status status = progress ? read_progress(course, NULL, err) : HEX_OK;
    if (status != HEX_OK) {
        hex_course_free(course);
        return status;
    }
    *out = course;
    return HEX_OK;
}

void hex_course_free(hex_course *course)
{
    if (course) {
        free(course->text);
        free(course->lessons);
        free(course->steps);
        free(course->progress);
        free(course);
    }
}

const hex_lesson_info *hex_course_lesson(const hex_course *course, size_t index)
{
    return index < course->count ? &course->lessons[index].info : NULL;
}

const hex_lesson_step *hex_course_steps(const hex_course *course, size_t index)
{
    return &course->steps[course->lessons[index].first_step];
}

size_t hex_course_count(const hex_course *course)
{
    return course->count;
}

size_t hex_course_find(const hex_course *course, const char *name)
{
    size_t index = 0;
    while (index < course->count && !hex_same_word(course->lessons[index].info.name, name)) {
        index++;
    }
    return index;
}

size_t hex_course_next(const hex_course *course, size_t start)
{
    while (start < course->count && course->lessons[start].info.done) {
        start++;
    }
    return start < course->count ? start : course->count;
}

/* Another run may have added to the file since it was read. */
static hex_status write_progress(hex_course *course, hex_error *err)
{
    hex_buffer text = {0};
    hex_buffer_printf(&text, "%s\n", PROGRESS_HEADING);
    hex_status status = read_progress(course, &text, err);
    for (size_t i = 0; i < course->count; i++) {
        if (course->lessons[i].info.done) {
            hex_buffer_printf(&text, "%s\n", course->lessons[i].info.name);
        }
    }
    if (status == HEX_OK) {
        status = text.failed ? HEX_FAIL_MEMORY(err)
                             : hex_file_write(course->progress, text.data, text.size, err);
    }
    hex_buffer_free(&text);
    return status;
}

hex_status hex_course_finish(hex_course *course, size_t index, hex_error *err)
{
    if (index >= course->count) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no lesson at index %zu", index);
    }
    course->lessons[index].info.done = true;
    if (!course->progress) {
        return HEX_OK;
    }
    hex_lock *lock;
    HEX_TRY(hex_lock_create(course->progress, &lock, err));
    hex_status status = write_progress(course, err);
    hex_lock_free(lock);
    return status;
}
