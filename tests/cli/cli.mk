# This test calls the program's own code, and stands between it and the allocator.
ALLOCATORS := malloc calloc realloc aligned_alloc strdup strndup
LINK_tests/cli/test_allocation_failures = $(BUILD)/libcli.a $(BUILD)/libndhex.a $(LINK_CLI) \
    $(LINK_LIB) $(ALLOCATORS:%=-Wl,--wrap=%)
$(BUILD)/tests/cli/test_allocation_failures: $(BUILD)/libcli.a
