ifneq ($(filter x86_64%,$(MACHINE)),)
FLAGS_core/search/evaluation/network/arithmetic_avx512.c := -mavx512bw
endif
