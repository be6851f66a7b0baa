# For pipe2, so that a program started by one thread inherits no pipe of another's.
FLAGS_core/play/process.c := -D_GNU_SOURCE

# For nftw.
FLAGS_tests/core/play/test_session.c := -D_GNU_SOURCE
