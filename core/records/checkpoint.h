/* A checkpoint file: a title, a line for each setting, lines of numbers, and a checksum. */
#ifndef CORE_RECORDS_CHECKPOINT_H
#define CORE_RECORDS_CHECKPOINT_H

#include <ndhex/board.h>

#include "base/buffer.h"

typedef struct {
    const char *at;
    int line;
} hex_checkpoint_reader;

typedef struct {
    const char *command;
    int version;
    void (*write_settings)(hex_buffer *text, const void *job); /* A file must have the same. */
    void (*write_state)(hex_buffer *text, const void *job);
    hex_status (*read_state)(hex_checkpoint_reader *in, void *job, hex_error *err);
} hex_checkpoint_format;

hex_status hex_checkpoint_write(const hex_checkpoint_format *format, const void *job,
                                hex_bytes *out, hex_error *err);
hex_status hex_checkpoint_read(const hex_checkpoint_format *format, void *job, const void *data,
                               size_t size, hex_error *err);

/* The settings of a board, except for its size. */
void hex_checkpoint_write_board(hex_buffer *text, const hex_board *board, int players);

void hex_checkpoint_write_numbers(hex_buffer *text, const char *key, const uint64_t *values,
                                  int count);
hex_status hex_checkpoint_read_numbers(hex_checkpoint_reader *in, const char *key, uint64_t *values,
                                       int count, hex_error *err);

/* Where a long run keeps its checkpoint. The caller frees the lock. */
typedef struct {
    hex_status (*write)(void *context, hex_bytes *out, hex_error *err);
    hex_status (*read)(void *context, const hex_bytes *text, hex_error *err);
    void *context;
    const char *path;
    hex_lock *lock;
} hex_checkpoint_file;

/* Locks the file and reads it, or saves if there is none yet. */
hex_status hex_checkpoint_resume(hex_checkpoint_file *file, hex_error *err);
hex_status hex_checkpoint_save(const hex_checkpoint_file *file, hex_error *err);

#endif
