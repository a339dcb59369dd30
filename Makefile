# CONTRIBUTING.md says what each target does and needs.
PREFIX ?= /usr/local
prefix = $(PREFIX)
exec_prefix = $(prefix)
LIBDIR ?= $(exec_prefix)/lib
libdir = $(LIBDIR)
includedir = $(prefix)/include
TARGET := $(or $(CARGO_TARGET_DIR),target)
export DESTDIR TARGET CC CXX

SOURCES := Cargo.toml Cargo.lock build.rs $(shell find src packaging -type f)
CHECKS := test-install test-engines test-sanitize test-growth test-cross test-packages

.PHONY: all library tool run demo site web bench bench-packages bench-world install uninstall dist test $(CHECKS) fuzz lint clean

all:
	sh packaging/build.sh

# So that `make && sudo make install` does not need cargo as root. Only cargo can tell whether the
# last build was for the same CARGO_BUILD_TARGET.
$(TARGET)/install/libdungeon.a: $(SOURCES)
	sh packaging/build.sh
install: $(if $(CARGO_BUILD_TARGET),all,$(TARGET)/install/libdungeon.a)
dist: all tool
install uninstall dist:
	sh packaging/install.sh $@ "$(prefix)" "$(libdir)" "$(includedir)"

# Without cbindgen, as the command has it, so that one build of the kernels serves both.
library:
	@sh packaging/cargo.sh "$(TARGET)/lib" build --quiet --no-default-features

tool:
	@sh packaging/cargo.sh "$(TARGET)/bin" build --quiet -p dungeon-cli

$(TARGET)/examples/solve: examples/c/solve.c include/dungeon.h | library
	@mkdir -p $(@D)
	@$(CC) -std=c99 -O2 -Wall -Wextra -Iinclude $(CFLAGS) -o $@ $< \
	    -L$(TARGET)/lib -ldungeon -Wl,-rpath,'$$ORIGIN/../lib'

# The file's name goes through the environment, so that neither make nor the shell reads it.
override LEVEL := $(value LEVEL)
export LEVEL
ifeq ($(LEVEL),)
run: $(TARGET)/examples/solve
	@$<
else
run: tool
	@$(TARGET)/bin/dungeon -- "$$LEVEL"
endif

demo: library
	LUA_PATH='bindings/lua/?.lua;;' LD_LIBRARY_PATH=$(TARGET)/lib \
	    DYLD_LIBRARY_PATH=$(TARGET)/lib love examples/love

# A folder that any web server can serve.
site:
	node bindings/js/build.js
	mkdir -p "$(TARGET)/site/dungeon"
	cp examples/web/*.html examples/web/*.css examples/web/*.js "$(TARGET)/site"
	cp -R bindings/js/src bindings/js/THIRD-PARTY-LICENSES LICENSE "$(TARGET)/site/dungeon"

web: site
	python3 -m http.server --bind 127.0.0.1 --directory "$(TARGET)/site" $(or $(PORT),8000)

bench:
	@bash benches/run.sh

bench-world: tool
	@python3 benches/world.py $(TARGET)/bin/dungeon

bench-packages: library
	@bash benches/packages.sh

# The header comes first, because `cargo test` refreshes it.
test:
	bash tests/header.sh
	$(MAKE) $(TARGET)/examples/solve
	cargo test --locked
	cargo test --release --locked -p dungeon-cli
	bash tests/native.sh
	bash tests/examples.sh

$(CHECKS): test-%: library
	bash tests/$*/run.sh

fuzz:
	bash tests/fuzz/run.sh

lint:
	bash .ci/lint

clean:
	cargo clean
