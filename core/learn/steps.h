/* The steps of a course, as its data files give them. docs/learn.md describes those. */
#ifndef CORE_LEARN_STEPS_H
#define CORE_LEARN_STEPS_H

#include <ndhex/learn.h>

typedef struct {
    const char *task;  /* A name from tasks.c. */
    const char *cells; /* The names of the cells that it speaks of. */
    const char *say;
    const char *right;  /* What to say after a right answer. */
    const char *record; /* The position. It ends at `record_size`, not at a zero byte. */
    size_t record_size;
} hex_lesson_step;

/* The first of the lesson's steps. */
const hex_lesson_step *hex_course_steps(const hex_course *course, size_t index);

#endif
