# The fill kernels draw their colours with the processor's AES instructions, where it has them.

KERNELS := core/experiments/fill/sliced/kernel
ifneq ($(filter x86_64%,$(MACHINE)),)
FLAGS_$(KERNELS)_avx2.c := -maes
FLAGS_$(KERNELS)_avx512.c := -maes
else ifneq ($(filter aarch64% arm64%,$(MACHINE)),)
FLAGS_$(KERNELS)_neon.c := -march=armv8-a+crypto
endif

# With a check on every access, the unrolled kernels would take a minute to compile.
ifneq ($(findstring -fsanitize,$(CFLAGS)),)
$(foreach isa,avx512 avx2 neon portable,$(eval FLAGS_$(KERNELS)_$(isa).c += -DCOMPACT_KERNEL))
endif
