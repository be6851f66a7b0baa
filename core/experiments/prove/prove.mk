LIB_LIBS += -lcadical -lstdc++

# CaDiCaL is C++, and only C++ can catch what it throws. $(CC) compiles the one file that does, so
# that it gets the same compiler and flags as the rest. UBSan is left off it, since its checks
# of C++ need a runtime that a C program does not link.
SAT_GUARD := $(BUILD)/obj/core/experiments/prove/guard.o
FLAGS_core/experiments/prove/sat.c := -fexceptions

$(BUILD)/libndhex.a $(BUILD)/libndhex.so.$(VERSION): $(SAT_GUARD)
$(BUILD)/libndhex.a $(BUILD)/libndhex.so.$(VERSION): LIB_OBJECTS += $(SAT_GUARD)

$(SAT_GUARD): core/experiments/prove/guard.cpp core/experiments/prove/guard.h $(BUILD)/gen/flags
	@mkdir -p $(@D)
	$(call say,CXX,$<)$(CC) -x c++ -I. $(CPPFLAGS) $(CXX_WARNINGS) -fPIC -fvisibility=hidden \
	    $(filter-out -Werror=implicit%,$(CFLAGS)) -fexceptions -fno-sanitize=undefined -c $< -o $@
