# `make help` lists the targets. CC, CPPFLAGS, CFLAGS and LDFLAGS are yours to set.
PREFIX ?= /usr/local
BUILD ?= build
CFLAGS ?= -O3

VERSION := $(shell sed -n 's/.*WALLBREAK_VERSION "\(.*\)"/\1/p' ext/wallbreak.h)
OWN_FLAGS = -std=c11 -Iext -fPIC -fvisibility=hidden -Wall -Wextra -Wconversion
SUFFIX = so

# On x86, GCC clears a struct with an instruction that is slow to start. Plain stores take a tenth
# off the time for a small grid. Other compilers refuse the flag, and do not need it.
PLAIN_STORES = -mmemset-strategy=unrolled_loop:256:noalign,libcall:-1:noalign
TUNING := $(shell $(CC) -Werror $(PLAIN_STORES) -E -x c /dev/null >/dev/null 2>&1 && echo $(PLAIN_STORES))

# The sqlite3 of macOS cannot load extensions, so Homebrew's comes first.
ifeq ($(shell uname -s),Darwin)
SUFFIX = dylib
BREW_SQLITE := $(shell brew --prefix sqlite 2>/dev/null)
ifneq ($(BREW_SQLITE),)
OWN_FLAGS += -I$(BREW_SQLITE)/include
SQLITE_LIBS ?= -L$(BREW_SQLITE)/lib -lsqlite3
export PATH := $(BREW_SQLITE)/bin:$(PATH)
endif
endif
SQLITE_LIBS ?= -lsqlite3

# With libpng, the command reads PNG. Both are looked up on use, which may be after `make setup`.
PKG_CONFIG ?= pkg-config
PNG_LIBS = $(shell $(PKG_CONFIG) --libs libpng 2>/dev/null)
PNG_FLAGS = $(if $(PNG_LIBS),-DWALLBREAK_PNG $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags libpng)))

FOLDERS := $(foreach layer,base core puzzle read search sqlite text write,ext/$(layer) ext/$(layer)/* ext/$(layer)/*/*)
SOURCES := $(sort $(wildcard $(FOLDERS:%=%/*.c))) ext/wallbreak.c
HEADERS := $(wildcard ext/*.h $(FOLDERS:%=%/*.h))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
EXTENSION := $(BUILD)/wallbreak.$(SUFFIX)
COMMAND := $(BUILD)/bin/wallbreak
COMMAND_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard ext/cli/*.c ext/cli/*/*.c))
COMMAND_HEADERS := $(wildcard ext/cli/*.h ext/cli/*/*.h)
COMMAND_FLAGS = -D_GNU_SOURCE -DSQLITE_CORE -pthread
SHARED := $(filter-out demo.sql,$(notdir $(wildcard sql/*.sql)))

.PHONY: all extension help setup demo install uninstall clean
.DELETE_ON_ERROR:

all: $(EXTENSION) $(COMMAND) ## build the extension, build/wallbreak.so, and build/bin/wallbreak

extension: $(EXTENSION) ## build only the extension, which needs no library to link

help: ## list the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1 /p' $(MAKEFILE_LIST) | \
	    while read -r name text; do printf '  make %-13s %s\n' "$$name" "$$text"; done

setup: ## install what is missing of a compiler, sqlite3, its headers, libpng and bats
	@CC='$(CC)' sh ext/tools/setup.sh

# With `make -j setup test`, nothing is compiled before the compiler is there.
$(BUILD)/%.o: %.c $(HEADERS) | $(filter setup,$(MAKECMDGOALS))
	@mkdir -p $(@D)
	$(CC) $(OWN_FLAGS) $(TUNING) $(CPPFLAGS) $(CFLAGS) -c $< -o $@

$(EXTENSION): $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -shared $^ -o $@

$(COMMAND_OBJECTS): OWN_FLAGS += $(COMMAND_FLAGS)
$(COMMAND_OBJECTS): $(COMMAND_HEADERS)
$(BUILD)/ext/cli/png.o: OWN_FLAGS += $(PNG_FLAGS)

$(BUILD)/embedded.c: ext/tools/embed.sh $(wildcard sql/*.sql)
	@mkdir -p $(@D)
	sh $< > $@

$(COMMAND): $(COMMAND_OBJECTS) $(BUILD)/embedded.c $(OBJECTS)
	@mkdir -p $(@D)
	$(CC) -Iext $(CFLAGS) $(LDFLAGS) -pthread $^ $(SQLITE_LIBS) $(PNG_LIBS) -o $@

demo: all ## import, score and draw the sample puzzles
	@rm -f $(BUILD)/demo.db
	$(COMMAND) import $(BUILD)/demo.db sql/samples --k 2
	$(COMMAND) import $(BUILD)/demo.db sql/terrain-samples --k 2 --format chars --moves octile \
	    --costs '{"m": 3, "~": 8}' --strengths '{"%": 2}'
	$(COMMAND) import $(BUILD)/demo.db sql/room-samples --k 2
	$(COMMAND) score $(BUILD)/demo.db
	sqlite3 -bail -cmd '.load $(BUILD)/wallbreak' $(BUILD)/demo.db < sql/demo.sql

ROOT = $(DESTDIR)$(PREFIX)

install: all ## install under PREFIX (/usr/local), or stage under DESTDIR
	install -d "$(ROOT)/bin" "$(ROOT)/include" "$(ROOT)/lib" "$(ROOT)/share/wallbreak"
	install -m 755 $(EXTENSION) "$(ROOT)/lib"
	install -m 644 ext/wallbreak.h "$(ROOT)/include"
	install -m 644 $(SHARED:%=sql/%) "$(ROOT)/share/wallbreak"
	install -m 755 $(COMMAND) "$(ROOT)/bin"

uninstall: ## remove what install put there
	rm -f "$(ROOT)/lib/wallbreak.$(SUFFIX)" "$(ROOT)/include/wallbreak.h"
	rm -f "$(ROOT)/bin/wallbreak"
	rm -f $(SHARED:%="$(ROOT)/share/wallbreak/%")
	rmdir "$(ROOT)/share/wallbreak" 2>/dev/null || true

clean: ## remove all that was built
	rm -rf $(BUILD)

include ext/tools/dist.mk ext/tools/web.mk tests/tests.mk
