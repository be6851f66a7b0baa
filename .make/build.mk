# The library and the program.

LIB_SOURCES := $(call sources_in,base geometry core render)
CLI_SOURCES := $(call sources_in,cli)
LIB_OBJECTS := $(call objects_of,$(LIB_SOURCES))
CLI_OBJECTS := $(call objects_of,$(CLI_SOURCES))
COMMANDS := $(sort $(basename $(notdir $(wildcard cli/commands/*.c))))

.PHONY: all FORCE
.SECONDARY:
all: $(PROGRAMS) $(BUILD)/libndhex.a $(BUILD)/libndhex.so ## build the program and the libraries

# Rewrites the target only when its text changes, so that what depends on it is rebuilt just then.
write_if_changed = mkdir -p $(@D) && echo '$(subst ','\'',$1)' > $@.new && \
    { cmp -s $@.new $@ && rm $@.new || mv $@.new $@; }

$(BUILD)/gen/flags: FORCE
	@$(call write_if_changed,$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS))

$(BUILD)/gen/sources: FORCE
	@$(call write_if_changed,$(LIB_SOURCES) $(CLI_SOURCES))

$(BUILD)/gen/commands.inc: FORCE
	@$(call write_if_changed,$(foreach name,$(COMMANDS),COMMAND($(name))))

$(BUILD)/obj/%.o: %.c $(BUILD)/gen/flags | $(BUILD)/gen/commands.inc
	@mkdir -p $(@D)
	$(call say,CC,$<)$(COMPILE) -MMD -MP -c $< -o $@

# NAME.txt becomes `const char NAME[]`.
$(BUILD)/gen/%.o: $(BUILD)/gen/%.txt $(BUILD)/gen/flags
	$(call say,EMBED,$(*F)){ echo 'const char $(*F)[] ='; od -An -v -to1 $< | \
	    sed -e 's/ /\\/g' -e 's/.*/"&"/'; echo ';'; } | \
	    $(CC) -x c -fPIC -fvisibility=hidden $(CPPFLAGS) $(CFLAGS) -w -c - -o $@

$(BUILD)/libndhex.a: $(LIB_OBJECTS) $(BUILD)/gen/sources
	@rm -f $@
	$(call say,AR,$@)$(AR) qcs $@ $(LIB_OBJECTS)

$(BUILD)/libndhex.so.$(VERSION): $(LIB_OBJECTS) $(BUILD)/gen/sources
	$(call say,LINK,$@)$(LINK) -shared -Wl,-soname,$(SONAME),--exclude-libs,ALL \
	    $(LIB_OBJECTS) $(LINK_LIB) -o $@

$(BUILD)/libndhex.so: $(BUILD)/libndhex.so.$(VERSION)
	@ln -sf $(<F) $(BUILD)/$(SONAME) && ln -sf $(SONAME) $@

$(BUILD)/ndhex: $(CLI_OBJECTS) $(BUILD)/libndhex.a
	$(call say,LINK,$@)$(LINK) $^ $(LINK_CLI) $(LINK_LIB) -o $@

# The program without its main, for the tests that call into it.
$(BUILD)/libcli.a: $(filter-out %/cli/main.o,$(CLI_OBJECTS)) $(BUILD)/gen/sources
	@rm -f $@
	$(call say,AR,$@)$(AR) qcs $@ $(filter %.o,$^)

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
