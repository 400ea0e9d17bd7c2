# The targets for the browser. Included by the Makefile; ext/web/README.md explains them.
.PHONY: web web-package

WEB = $(BUILD)/stage/web
WEB_TOOL = sh ext/tools/tool.sh $(BUILD)/tools
WEB_SOURCES := $(wildcard ext/web/*.* ext/web/pa*/*.* ext/web/page/*/*.*)

# Position-independent, so that it can be linked into SQLite's own module at run time. The features
# are those of every browser that has SIMD.
$(BUILD)/wallbreak.wasm: $(DIST)/wallbreak.c $(BUILD)/headers/sqlite3ext.h
	ZIG_GLOBAL_CACHE_DIR=$(abspath $(BUILD))/tools/zig-cache $(WEB_TOOL) zig zig=0.15 build-exe \
	    -target wasm32-wasi -mcpu=mvp+simd128+bulk_memory+sign_ext+mutable_globals+nontrapping_fptoint \
	    -O ReleaseFast -fPIE -fstrip -fno-entry -mexec-model=reactor -lc --import-memory --import-table \
	    --import-symbols --export=sqlite3_wallbreak_init -DSQLITE_CORE -I$(BUILD)/headers \
	    -cflags -std=c11 -O3 -Wall -Wextra -Werror -fvisibility=hidden -- $< -femit-bin=$@

$(WEB)/installed: ext/web/package.json ext/web/package-lock.json
	mkdir -p $(WEB) && cp $^ $(WEB)
	$(WEB_TOOL) npm nodejs=22 ci --silent --no-audit --no-fund --prefix $(WEB)
	touch $@

# The sources are built in a copy, which keeps node_modules out of ext/.
$(WEB)/copied: $(WEB)/installed $(BUILD)/wallbreak.wasm $(WEB_SOURCES) $(wildcard sql/*samples/*)
	rm -rf $(WEB)/package $(WEB)/page
	cp -R ext/web/package ext/web/page ext/web/*.* $(WEB)
	cp $(BUILD)/wallbreak.wasm $(WEB)/package
	mkdir $(WEB)/page/samples && cp sql/*samples/*.txt $(WEB)/page/samples
	touch $@

# The extension's module holds parts of the C library that comes with zig.
$(WEB)/libc-notice.txt: $(WEB)/installed $(BUILD)/wallbreak.wasm
	libc=$$($(WEB_TOOL) zig zig=0.15 env | sed -n 's/.*lib_dir = "\(.*\)".*/\1/p')/libc; \
	    { printf 'wasi-libc and musl\n\n'; cat "$$libc/wasi/LICENSE-MIT" "$$libc/musl/COPYRIGHT"; } > $@

web: $(WEB)/copied $(WEB)/libc-notice.txt ## write the playground, build/web/index.html (installs zig and Node with micromamba)
	$(WEB_TOOL) node nodejs=22 $(WEB)/build.mjs page $(abspath $(BUILD))/web

web-package: $(WEB)/copied ## write the package for the browser to build/dist
	$(WEB_TOOL) node nodejs=22 $(WEB)/build.mjs package $(abspath $(WEB))/packed $(VERSION)
	mkdir -p $(DIST) && rm -f $(DIST)/wallbreak-web-*.tgz
	$(WEB_TOOL) npm nodejs=22 pack --silent --pack-destination $(DIST) $(abspath $(WEB))/packed
