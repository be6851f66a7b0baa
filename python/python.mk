# The Python module. It finds the library through a link beside it.

PYTHON_MODULE := $(wildcard python/ndhex/*.py) python/ndhex/py.typed

# The interpreter's own folder if it has one under PREFIX, and else the usual one.
PYTHONDIR ?= $(shell $(PYTHON) -c 'import site, sys, sysconfig; prefix = sys.argv[1]; \
    own = [path for path in site.getsitepackages() if path.startswith(prefix + "/lib/")]; \
    print(own[0] if own else sysconfig.get_path("purelib", "posix_prefix", {"base": prefix}))' \
    "$(PREFIX)" 2>/dev/null)

.PHONY: install-python uninstall-python test-python
install: install-python
uninstall: uninstall-python
test: test-python

install-python:
	@folder="$(PYTHONDIR)"; [ -z "$$folder" ] || { \
	    install -d "$(DESTDIR)$$folder/ndhex" && \
	    install -m 644 $(PYTHON_MODULE) "$(DESTDIR)$$folder/ndhex" && \
	    ln -sfr "$(DESTDIR)$(LIBDIR)/$(SONAME)" "$(DESTDIR)$$folder/ndhex/libndhex.so"; }

uninstall-python:
	@folder="$(PYTHONDIR)"; [ -z "$$folder" ] || rm -rf "$(DESTDIR)$$folder/ndhex"

# An ordinary interpreter cannot load a library that was built with sanitisers.
test-python: $(BUILD)/ndhex $(BUILD)/libndhex.so
	@[ -n "$$NDHEX_SANITIZED" ] || $(call pytest,tests/python)
