/* Runs each command again and again, failing one more of the project's allocations each time.
 * A run must give its full answer, or a clear error and no file. Under ASan, leaks fail it too. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <ndhex/file.h>

#include "cli/run.h"
#include "tests/support/check.h"

enum { MOST_WORDS = 32 };

/* The allocation that brings this to zero fails. */
static atomic_long countdown;

static bool may_allocate(void)
{
    if (atomic_fetch_sub(&countdown, 1) != 1) {
        return true;
    }
    errno = ENOMEM;
    return false;
}

/* The linker's --wrap sends the project's calls here, and no other library's. */
#define WRAP(type, name, parameters, arguments)               \
    type real_##name parameters __asm__("__real_" #name);     \
    type wrap_##name parameters __asm__("__wrap_" #name);     \
    type wrap_##name parameters                               \
    {                                                         \
        return may_allocate() ? real_##name arguments : NULL; \
    }

WRAP(void *, malloc, (size_t size), (size))
WRAP(void *, calloc, (size_t count, size_t size), (count, size))
WRAP(void *, realloc, (void *old, size_t size), (old, size))
WRAP(void *, aligned_alloc, (size_t alignment, size_t size), (alignment, size))
WRAP(char *, strdup, (const char *text), (text))
WRAP(char *, strndup, (const char *text, size_t size), (text, size))

typedef struct {
    const char *line;  /* Words parted by single spaces. A file that it writes starts with "out". */
    const char *input; /* Standard input. */
} command_case;

#define SGF "(;SZ[3]PB[Ann]C[a game];B[b2]C[good](;W[a1];B[b1])(;W[c1]))"
#define RECORD                                                                             \
    "ndhex 1\nsize 2x2x2\ngoal wall\nname 1 Ann\nmoves a1.1\ncomment x\nvariation\nmoves " \
    "b1.1\nend"
#define DRAWN                                                                              \
    "ndhex 1\nsize 2x2x2\nboard lattice-facet\nsetup 1 b1.1 a2.2 b2.2\nsetup 2 a1.1 b2.1 " \
    "a1.2\nsetup 3 a2.1 b1.2"

static const command_case cases[] = {
    {"board --size 3 --steps 1,0,0 --cell b2.2 --json", ""},
    {"check - --moves b2.2", RECORD},
    {"check - --swap --at 1 --json", SGF},
    {"check - --size 2", "a1 b1 a2"},
    {"convert - -o out.sgf", SGF},
    {"convert - -o out.url", "hexworld.org/board/#3,a1:s,b2"},
    {"convert - -o out.txt", RECORD},
    {"fill --size 2x2x2 --board lattice-facet --fills 999 --save-draw out.txt --checkpoint out.run",
     ""},
    {"fill --size 4x4x4 --fills 9 --kernel tiles --weights 1,2,3 --json", ""},
    {"fill --size 3 --fills 9 --rng taus2", ""},
    {"prove --size 2x2x2 --board lattice-facet --save-draw out.txt --dimacs out.cnf", ""},
    {"prove --size 2 --method parity --proof out.drat", ""},
    {"walk --size 2 --save out.txt -o out.svg", ""},
    {"sweep --sizes 2,4,8 --fills 50 --points 3 --csv out.csv --plot out.svg", ""},
    {"draw - -o out.png --width 64 --title Game", SGF},
    {"draw --size 2 --view graph --heat - -o out.pdf", "a1,1\nb2,2\n"},
    {"draw - --view solid -o out.svg", RECORD},
    {"draw - -o out.glb", RECORD},
    {"solve --size 3 --all --memory 1 --threads 1", ""},
    {"solve --size 2x2x2 --memory 1 --threads 2", ""},
    {"analyse --size 3 --moves a1 --playouts 9 --fills 64 --threads 1 -o out.svg", ""},
    {"play --size 2 --seats engine,uct --playouts 9 --threads 1 --save out.txt", ""},
    {"review - --playouts 9 --threads 1 -o out.txt --plot out.svg",
     "ndhex 1\nsize 2\nmoves a1 a2 b1"},
    {"htp --size 2 --playouts 9 --threads 1",
     "play-game a1\ngenmove w\nundo\nvc-build w\nndhex-winning-moves w gfx\nshowboard\n"},
    {"check - --all-games --size 2 --json", "a1 b1 a2\nb1 a1 a2\n"},
    {"check - --json", DRAWN},
    {"draw - --explain -o out.tex", DRAWN},
    {"draw - --view stack --explain --width 5cm -o out.svg", RECORD},
    {"draw --size 2 --moves a1 --width 40 -o out.gif", ""},
    {"draw - -o out.html", RECORD},
    {"convert - --all-games -o out.sgf", SGF SGF},
    {"count --board lattice-facet --size 2x2x2 --by-stones --threads 1 --csv out.csv", ""},
    {"odds --board lattice-facet --size 2x2x2 --threads 1 --save-draw out.txt --plot out.svg", ""},
    {"odds --board lattice-facet --size 2x2x2 --threads 1 --method splitting --json", ""},
    {"match --size 2 --seats engine,random --playouts 9 --games 2 --jobs 1", ""},
};

static void redirect(int descriptor, const char *path, int flags)
{
    int file = open(path, flags, 0600);
    require(file >= 0 && dup2(file, descriptor) >= 0, "cannot open %s", path);
    close(file);
}

/* Returns the exit status, and whether the chosen allocation was reached. */
static cli_exit run_failing(const command_case *command, long allocation, bool *reached)
{
    char line[256];
    char *words[MOST_WORDS] = {line};
    int count = 0;
    snprintf(line, sizeof line, "ndhex %s", command->line);
    for (char *rest = line; rest && count + 1 < MOST_WORDS;) {
        words[count++] = strsep(&rest, " ");
    }
    fflush(NULL);
    int usual[] = {dup(STDOUT_FILENO), dup(STDERR_FILENO)};
    redirect(STDIN_FILENO, "stdin", O_RDONLY);
    clearerr(stdin);
    redirect(STDOUT_FILENO, "/dev/null", O_WRONLY);
    redirect(STDERR_FILENO, "stderr", O_WRONLY | O_CREAT | O_TRUNC);

    atomic_store(&countdown, allocation);
    cli_exit status = cli_run(count, words);
    *reached = atomic_exchange(&countdown, 0) <= 0;

    while (getchar() != EOF) {
    }
    for (int i = 0; i < 2; i++) {
        dup2(usual[i], STDOUT_FILENO + i);
        close(usual[i]);
    }
    return status;
}

/* Removes what a run wrote, and counts the temporary files among it. */
static int remove_output(void)
{
    int temporaries = 0;
    DIR *folder = opendir(".");
    require(folder, "cannot list the folder");
    for (const struct dirent *entry; (entry = readdir(folder));) {
        temporaries += strstr(entry->d_name, ".tmp") != NULL;
        if (strncmp(entry->d_name, "out", 3) == 0) {
            unlink(entry->d_name);
        }
    }
    closedir(folder);
    return temporaries;
}

static void each_failed_allocation_is_reported(void **state)
{
    const command_case *command = *state;
    assert_ok(hex_file_write("stdin", command->input, strlen(command->input), NULL));
    long failures = 0;
    bool reached = true;
    for (long allocation = 1; reached; allocation++) {
        cli_exit status = run_failing(command, allocation, &reached);
        hex_bytes messages;
        assert_ok(hex_file_read("stderr", &messages, NULL));
        bool explained = reached && status == CLI_EXIT_FAILURE && strstr(messages.data, "memory");
        require(status == CLI_EXIT_OK || explained, "allocation %ld: status %d\n%s", allocation,
                (int)status, messages.data);
        require(remove_output() == 0, "allocation %ld left a temporary file", allocation);
        hex_bytes_free(&messages);
        failures += status != CLI_EXIT_OK;
    }
    assert_true(failures > 1);
}

int main(void)
{
    char folder[] = "/tmp/ndhex-test-XXXXXX";
    char *start = getcwd(NULL, 0);
    if (!start || !mkdtemp(folder) || chdir(folder) != 0) {
        free(start);
        return 1;
    }
    command_case states[COUNT_OF(cases)];
    struct CMUnitTest tests[COUNT_OF(cases)];
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        states[i] = cases[i];
        tests[i] = (struct CMUnitTest){.name = cases[i].line,
                                       .test_func = each_failed_allocation_is_reported,
                                       .initial_state = &states[i]};
    }
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    unlink("stdin");
    unlink("stderr");
    failed += chdir(start) != 0 || rmdir(folder) != 0;
    free(start);
    return failed;
}
