# CONTRIBUTING.md says what each target does and needs.
PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
TARGET := $(or $(CARGO_TARGET_DIR),target)
export PREFIX LIBDIR DESTDIR TARGET CC CXX

SOURCES := Cargo.toml Cargo.lock build.rs $(shell find src -type f)
CHECKS := test-install test-engines test-sanitize test-cross

.PHONY: all library run demo bench install uninstall dist test $(CHECKS) fuzz lint clean

# A file target, so that `make && sudo make install` does not need cargo as root.
all: $(TARGET)/install/libdungeon.a
$(TARGET)/install/libdungeon.a: $(SOURCES) packaging/build.sh packaging/seal.sh
	sh packaging/build.sh

install dist: all
install uninstall dist:
	sh packaging/install.sh $@

library:
	@cargo build --release --locked --quiet

$(TARGET)/examples/solve: $(wildcard examples/c/*) include/dungeon.h | library
	@mkdir -p $(@D)
	@$(CC) -std=c99 -O2 -Wall -Wextra -Iinclude $(CFLAGS) -o $@ \
	    examples/c/solve.c examples/c/read_level.c examples/c/draw.c \
	    -L$(TARGET)/release -ldungeon -Wl,-rpath,'$$ORIGIN/../release'

run: $(TARGET)/examples/solve
	@$< $${LEVEL:+"$$LEVEL"}

demo: library
	LUA_PATH='bindings/lua/?.lua;;' LD_LIBRARY_PATH=$(TARGET)/release \
	    DYLD_LIBRARY_PATH=$(TARGET)/release love examples/love

bench:
	@bash benches/run.sh

# The header comes first, because any build refreshes it.
test:
	bash tests/header.sh
	$(MAKE) $(TARGET)/examples/solve
	cargo test --locked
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
