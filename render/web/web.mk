# The pages' scripts and style are built into the library as C strings. Building needs no Node.js.

# The classic build of three.js, which defines THREE. The pages are tested with r111.
THREE_JS ?= /usr/share/javascript/three/three.min.js

WEB := $(BUILD)/gen/web
# The modules that every page has. A page's own entry point follows them.
WEB_MODULES := $(filter-out %/viewer.js,$(sort $(wildcard render/web/page/*.js)))

# Modules become one by dropping their imports, which take a line each. Their names must differ.
join_modules = sed -e '/^import .*;$$/d' -e 's/^export //' $^ > $@
policy_hash = 'sha256-$$(sha256sum < $1 | cut -c1-64 | tr a-f A-F | basenc --base16 -d | base64)'

$(THREE_JS):
	$(error three.js is not at $@. Install libjs-three, or set THREE_JS to a three.min.js)

$(WEB)/hex_web_three.txt: render/web/three-licence.txt $(THREE_JS)
	@mkdir -p $(@D) && cat $^ > $@

$(WEB)/hex_web_style.txt: render/web/page/page.css
	@mkdir -p $(@D) && cat $^ > $@

$(WEB)/hex_web_viewer.txt: $(WEB_MODULES) render/web/page/viewer.js
	@mkdir -p $(@D) && $(join_modules)

$(WEB)/hex_web_viewer_policy.txt: $(addprefix $(WEB)/hex_web_,three.txt viewer.txt style.txt)
	@printf "default-src 'none'; img-src data:; script-src %s %s; style-src %s" \
	    $(foreach file,$^,"$(call policy_hash,$(file))") > $@

WEB_OBJECTS := $(addprefix $(WEB)/hex_web_,three.o style.o viewer.o viewer_policy.o)
$(BUILD)/libndhex.a $(BUILD)/libndhex.so.$(VERSION): $(WEB_OBJECTS)
$(BUILD)/libndhex.a $(BUILD)/libndhex.so.$(VERSION): LIB_OBJECTS += $(WEB_OBJECTS)

.PHONY: lint-pages typecheck-pages
lint: lint-pages
typecheck: typecheck-pages

# Debian's eslint finds its own modules through NODE_PATH, whichever Node.js runs it.
lint-pages:
	@NODE_PATH=/usr/share/nodejs eslint --no-eslintrc -c render/web/eslintrc.json -f unix \
	    $(wildcard render/web/page/*.js cli/serve/page/*.js)

typecheck-pages:
	@tsc -p render/web
