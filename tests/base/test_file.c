#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <ndhex/file.h>

#include "tests/support/check.h"

typedef struct {
    char folder[32];
    char file[64];
    char link[64];
} scratch;

static scratch make_scratch(void)
{
    scratch s = {.folder = "/tmp/ndhex-test-XXXXXX"};
    require(mkdtemp(s.folder), "no temporary folder");
    snprintf(s.file, sizeof s.file, "%s/game.txt", s.folder);
    snprintf(s.link, sizeof s.link, "%s/link.txt", s.folder);
    return s;
}

/* The folder goes only if no temporary file was left in it. */
static void assert_holds_only(const scratch *s, const char *content)
{
    hex_bytes found;
    assert_ok(hex_file_read(s->file, &found, NULL));
    assert_string_equal(found.data, content);
    hex_bytes_free(&found);
    unlink(s->file);
    unlink(s->link);
    assert_int_equal(rmdir(s->folder), 0);
}

static void a_failed_write_leaves_the_earlier_file_whole(void **state)
{
    (void)state;
    scratch s = make_scratch();
    assert_ok(hex_file_write(s.file, "old", 3, NULL));
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    hex_error err;
    hex_status status = hex_file_write(s.file, "too long", 8, &err);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_int_equal(status, HEX_ERR_IO);
    assert_contains(err.message, "game.txt: File too large");
    assert_holds_only(&s, "old");
}

static void writing_keeps_links_and_permissions(void **state)
{
    (void)state;
    scratch s = make_scratch();
    assert_int_equal(symlink("game.txt", s.link), 0);
    assert_ok(hex_file_check_writable(s.link, NULL));
    assert_ok(hex_file_write(s.link, "old", 3, NULL));
    chmod(s.file, 0600);
    assert_ok(hex_file_write(s.link, "new", 3, NULL));
    struct stat about;
    assert_int_equal(stat(s.file, &about), 0);
    assert_int_equal(about.st_mode & 0777, 0600);
    assert_holds_only(&s, "new");
}

static void bad_places_are_named(void **state)
{
    (void)state;
    hex_error err;
    hex_bytes bytes;
    assert_int_equal(hex_file_check_writable("no/such/folder", &err), HEX_ERR_IO);
    assert_contains(err.message, "cannot write no/such/folder: No such file");
    assert_int_equal(hex_file_check_writable(".", NULL), HEX_ERR_IO);
    assert_int_equal(hex_file_check_writable("", NULL), HEX_ERR_IO);
    assert_int_equal(hex_file_read(".", &bytes, &err), HEX_ERR_IO);
    assert_contains(err.message, "Is a directory");
    assert_int_equal(hex_file_read("/dev/zero", &bytes, NULL), HEX_ERR_TOO_LARGE);
}

static void printable_text_keeps_letters_and_loses_controls(void **state)
{
    (void)state;
    char text[] = "Zo\xc3\xab\033[2J\xc2\x9b\xff\xed\xa0\x80!";
    hex_text_make_printable(text);
    assert_string_equal(text, "Zo\xc3\xab?[2J?????"
                              "?!");
}

static void one_run_owns_a_file_by_any_name(void **state)
{
    (void)state;
    scratch s = make_scratch();
    assert_int_equal(symlink("game.txt", s.link), 0);
    const char *names[][2] = {{s.file, s.link}, {s.folder, s.folder}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        hex_lock *first = NULL;
        hex_lock *second = NULL;
        hex_error err;
        assert_ok(hex_lock_create(names[i][0], &first, NULL));
        assert_ok(hex_file_write(s.file, "saved", 5, NULL));
        assert_int_equal(hex_lock_create(names[i][1], &second, &err), HEX_ERR_BUSY);
        assert_contains(err.message, "in use");
        hex_lock_free(first);
        assert_ok(hex_lock_create(names[i][1], &second, NULL));
        hex_lock_free(second);
    }
    assert_holds_only(&s, "saved");
}

static void a_killed_run_owns_nothing(void **state)
{
    (void)state;
    scratch s = make_scratch();
    hex_lock *lock = NULL;
    pid_t child = fork();
    if (child == 0) {
        raise(hex_lock_create(s.file, &lock, NULL) == HEX_OK ? SIGKILL : SIGTERM);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(WTERMSIG(status), SIGKILL);
    assert_ok(hex_lock_create(s.file, &lock, NULL));
    assert_ok(hex_file_write(s.file, "saved", 5, NULL));
    hex_lock_free(lock);
    assert_holds_only(&s, "saved");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_run_owns_a_file_by_any_name),
        cmocka_unit_test(a_killed_run_owns_nothing),
        cmocka_unit_test(a_failed_write_leaves_the_earlier_file_whole),
        cmocka_unit_test(writing_keeps_links_and_permissions),
        cmocka_unit_test(bad_places_are_named),
        cmocka_unit_test(printable_text_keeps_letters_and_loses_controls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
