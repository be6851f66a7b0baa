# This test passes 512-bit vectors between its own static functions, on any machine.
FLAGS_tests/core/experiments/fill/test_methods.c := -Wno-psabi
