# libmicrohttpd is opened when `serve` runs, not linked: see http.h.
CLI_MODULES += libqrencode
CLI_LIBS += -ldl

# render/web/web.mk has the rule that joins modules.
SERVE_TEXTS := $(BUILD)/gen/web/serve_script $(BUILD)/gen/web/serve_style

$(BUILD)/gen/web/serve_script.txt: $(filter-out %/viewer.js %/main.js,\
    $(sort $(wildcard render/web/page/*.js cli/serve/page/*.js))) cli/serve/page/main.js
	@mkdir -p $(@D) && $(join_modules)

$(BUILD)/gen/web/serve_style.txt: cli/serve/page/page.css
	@mkdir -p $(@D) && cat $^ > $@

$(BUILD)/ndhex $(BUILD)/libcli.a: $(SERVE_TEXTS:=.o)
$(BUILD)/ndhex-mpi: CLI_OBJECTS += $(SERVE_TEXTS:=.o)
