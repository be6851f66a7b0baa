# Installing and packaging.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
ZSHDIR ?= $(DATADIR)/zsh/site-functions
DOCDIR ?= $(DATADIR)/doc/ndhex
LDCONFIG ?= ldconfig

# Spelled out, since Requires.private would make every user install the others' headers.
STATIC_LIBS = $(LIB_LIBS) $(shell $(PKG_CONFIG) --static --libs $(LIB_MODULES)) -pthread

HEADERS := $(wildcard */include/ndhex/*.h)
PAGES := $(wildcard docs/*.md)
IMAGES := $(wildcard docs/images/*)
GENERATED := $(addprefix $(BUILD)/share/,ndhex.1 ndhex _ndhex)

$(BUILD)/share/ndhex.1: FORMAT := man
$(BUILD)/share/ndhex: FORMAT := bash
$(BUILD)/share/_ndhex: FORMAT := zsh
$(GENERATED): $(BUILD)/ndhex
	@mkdir -p $(@D)
	$(call say,GEN,$@)$< help --format $(FORMAT) > $@

# Quoted throughout, so that a folder may have spaces in its name.
put = install -d "$(DESTDIR)$2" && install -m $(or $3,644) $1 "$(DESTDIR)$2"
take = $(foreach file,$(notdir $1),rm -f "$(DESTDIR)$2/$(file)" &&) :
refresh_loader = [ -n "$(DESTDIR)" ] || [ "$$(id -u)" != 0 ] || $(LDCONFIG) || :

.PHONY: install uninstall dist deb
install: all $(GENERATED) ## install under PREFIX, and under DESTDIR if given
	@$(call put,$(PROGRAMS),$(BINDIR),755)
	@$(call put,$(BUILD)/libndhex.a $(BUILD)/libndhex.so.$(VERSION),$(LIBDIR))
	@ln -sf libndhex.so.$(VERSION) "$(DESTDIR)$(LIBDIR)/$(SONAME)"
	@ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/libndhex.so"
	@$(call put,$(HEADERS),$(INCLUDEDIR)/ndhex)
	@sed -e 's|@PREFIX@|$(PREFIX)|; s|@LIBDIR@|$(LIBDIR)|; s|@INCLUDEDIR@|$(INCLUDEDIR)|' \
	    -e 's|@VERSION@|$(VERSION)|; s|@LIBS@|$(strip $(STATIC_LIBS))|' \
	    .make/ndhex.pc.in > $(BUILD)/share/ndhex.pc
	@$(call put,$(BUILD)/share/ndhex.pc,$(LIBDIR)/pkgconfig)
	@$(call put,$(BUILD)/share/ndhex.1,$(DATADIR)/man/man1)
	@$(call put,$(BUILD)/share/ndhex,$(DATADIR)/bash-completion/completions)
	@$(call put,$(BUILD)/share/_ndhex,$(ZSHDIR))
	@$(call put,README.md LICENSE,$(DOCDIR))
	@$(call put,$(PAGES),$(DOCDIR)/docs)
	@$(call put,$(IMAGES),$(DOCDIR)/docs/images)
	@$(refresh_loader)
	@echo "Installed ndhex $(VERSION) in $(DESTDIR)$(PREFIX)"

uninstall: ## remove what install put there
	@$(call take,ndhex ndhex-mpi,$(BINDIR))
	@$(call take,libndhex.a libndhex.so $(SONAME) libndhex.so.$(VERSION),$(LIBDIR))
	@$(call take,$(HEADERS),$(INCLUDEDIR)/ndhex)
	@$(call take,ndhex.pc,$(LIBDIR)/pkgconfig)
	@$(call take,ndhex.1,$(DATADIR)/man/man1)
	@$(call take,ndhex,$(DATADIR)/bash-completion/completions)
	@$(call take,_ndhex,$(ZSHDIR))
	@$(call take,README.md LICENSE,$(DOCDIR))
	@$(call take,$(PAGES),$(DOCDIR)/docs)
	@$(call take,$(IMAGES),$(DOCDIR)/docs/images)
	@rmdir "$(DESTDIR)$(INCLUDEDIR)/ndhex" "$(DESTDIR)$(DOCDIR)/docs/images" \
	    "$(DESTDIR)$(DOCDIR)/docs" "$(DESTDIR)$(DOCDIR)" 2>/dev/null || :
	@$(refresh_loader)

SHIPPED := Makefile README.md LICENSE .ci .make .clang-format .clang-tidy .gitignore \
    base geometry core render cli python examples tests docs

dist: ## make a source archive in build/
	@mkdir -p $(BUILD)
	@{ if [ -e .git ]; then git ls-files; else find $(SHIPPED) -type f; fi; } | LC_ALL=C sort | \
	    tar -czf $(BUILD)/ndhex-$(VERSION).tar.gz --owner=0 --group=0 --numeric-owner \
	    --transform 's|^|ndhex-$(VERSION)/|' -T -
	@echo "Wrote $(BUILD)/ndhex-$(VERSION).tar.gz"

deb: all ## make a Debian package in build/
	@rm -rf $(BUILD)/deb
	+@$(MAKE) install DESTDIR=$(abspath $(BUILD))/deb/debian/ndhex PREFIX=/usr \
	    LIBDIR=/usr/lib/$$(dpkg-architecture -qDEB_HOST_MULTIARCH) \
	    ZSHDIR=/usr/share/zsh/vendor-completions \
	    PYTHONDIR=/usr/lib/python3/dist-packages > /dev/null
	@sh .make/deb $(BUILD)/deb $(VERSION)
