# The targets that write to build/dist. Included by the Makefile.
.PHONY: dist binaries wheel npm

DIST = $(BUILD)/dist
RELEASE = wallbreak-$(VERSION)
STAGE = $(BUILD)/stage/$@
PYTHON ?= python3
ZIG ?= zig
MINGW ?= x86_64-w64-mingw32-gcc
# Where sqlite3.h and sqlite3ext.h are. They suit every platform.
SQLITE_HEADERS ?= $(or $(BREW_SQLITE),/usr)/include

$(DIST)/wallbreak.c: ext/tools/amalgamate.awk $(SOURCES) $(HEADERS)
	@mkdir -p $(@D)
	awk -f $< $(SOURCES) > $@
	cp ext/wallbreak.h $(@D)

dist: $(DIST)/wallbreak.c ## write the source tarball and the amalgamation to build/dist
	rm -rf $(STAGE) $(DIST)/wallbreak-*.tar.gz && mkdir -p $(STAGE)/$(RELEASE)
	cp -R Makefile README.md .ci .clang-format .clang-tidy ext sql tests $(STAGE)/$(RELEASE)
	tar -czf $(DIST)/$(RELEASE).tar.gz -C $(STAGE) $(RELEASE)

# The folders have Node's names for the platforms. The file must be called wallbreak.
PLATFORMS := linux-x64-gnu/wallbreak.so linux-x64-musl/wallbreak.so linux-arm64-gnu/wallbreak.so \
    linux-arm64-musl/wallbreak.so darwin-x64/wallbreak.dylib darwin-arm64/wallbreak.dylib \
    win32-x64/wallbreak.dll
BINARIES := $(PLATFORMS:%=$(DIST)/%)

$(DIST)/linux-x64-gnu/%: CROSS_CC = $(ZIG) cc -target x86_64-linux-gnu.2.17
$(DIST)/linux-x64-musl/%: CROSS_CC = $(ZIG) cc -target x86_64-linux-musl
$(DIST)/linux-arm64-gnu/%: CROSS_CC = $(ZIG) cc -target aarch64-linux-gnu.2.17
$(DIST)/linux-arm64-musl/%: CROSS_CC = $(ZIG) cc -target aarch64-linux-musl
$(DIST)/darwin-x64/%: CROSS_CC = $(ZIG) cc -target x86_64-macos.11.0
$(DIST)/darwin-arm64/%: CROSS_CC = $(ZIG) cc -target aarch64-macos.11.0
# On Windows, gcc does not align the stack for the AVX2 registers that it saves there.
$(DIST)/win32-x64/%: CROSS_CC = $(MINGW) -Wa,-muse-unaligned-vector-move

# A cross compiler gets SQLite's two headers, and none of this machine's others.
$(BUILD)/headers/sqlite3ext.h:
	@mkdir -p $(@D)
	cp '$(SQLITE_HEADERS)/sqlite3.h' '$(SQLITE_HEADERS)/sqlite3ext.h' $(@D)

$(BINARIES): $(DIST)/wallbreak.c $(BUILD)/headers/sqlite3ext.h
	@mkdir -p $(@D)
	$(CROSS_CC) -std=c11 -O3 -Wall -Wextra -fPIC -fvisibility=hidden -I$(BUILD)/headers -shared -s $< -o $@

binaries: $(BINARIES) ## cross-build for Linux, macOS and Windows (needs zig and MinGW-w64)
	cd $(DIST) && $(if $(BREW_SQLITE),shasum -a 256,sha256sum) $(PLATFORMS) > SHA256SUMS

wheel: ## write a wheel and an sdist to build/dist/python (needs build, setuptools and wheel)
	rm -rf $(STAGE) $(DIST)/python && mkdir -p $(STAGE)
	cp -R ext $(STAGE)
	@$(PYTHON) -c 'from build import ProjectBuilder' 2>/dev/null || \
	    { echo "$(PYTHON) lacks the package build; run: $(PYTHON) -m pip install build setuptools wheel" >&2; exit 1; }
	$(PYTHON) -m build --no-isolation --outdir $(DIST)/python $(STAGE)/ext/python

npm: $(EXTENSION) $(wildcard $(BINARIES)) ## write the Node package to build/dist (needs npm)
	rm -rf $(STAGE) $(DIST)/wallbreak-[0-9]*.tgz && mkdir -p $(STAGE)/binaries $(DIST)
	cp ext/node/*.* $(STAGE)
	host=$(STAGE)/binaries/$$(node -p 'require("./ext/node/platform.js").platformName()') && \
	    mkdir "$$host" && cp $(EXTENSION) "$$host"
	for built in $(dir $(wildcard $(BINARIES))); do cp -R "$${built%/}" $(STAGE)/binaries; done
	cd $(STAGE) && npm pkg set version=$(VERSION) && npm pack --silent --pack-destination '$(abspath $(DIST))'
