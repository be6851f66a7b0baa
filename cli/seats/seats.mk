# For pipe2, so that a program started by one thread inherits no pipe of another's.
FLAGS_cli/seats/process.c := -D_GNU_SOURCE
