# The fill kernels draw their colours with the processor's AES instructions, where it has them.

KERNELS := core/experiments/fill/sliced/kernel
ifneq ($(filter x86_64%,$(MACHINE)),)
FLAGS_$(KERNELS)_avx2.c := -maes
FLAGS_$(KERNELS)_avx512.c := -maes
FLAGS_$(KERNELS)_vaes_avx2.c := -maes -mvaes
FLAGS_$(KERNELS)_vaes_avx512.c := -maes -mvaes
else ifneq ($(filter aarch64% arm64%,$(MACHINE)),)
FLAGS_$(KERNELS)_neon.c := -march=armv8-a+crypto
endif

# With a check on every access, the unrolled kernels would take a minute to compile.
ifneq ($(findstring -fsanitize,$(CFLAGS)),)
$(foreach file,$(wildcard $(KERNELS)_*.c),$(eval FLAGS_$(file) += -DCOMPACT_KERNEL))
endif
