# The targets that test and measure. Included by the Makefile; README.md here explains them.
.PHONY: test programs lint packaging sanitize coverage fuzz fuzz-csv hosts interrupts cross bench
.PHONY: test-python test-node test-web bench-web test-binaries

TEST_FLAGS = $(OWN_FLAGS) -Itests -D_DEFAULT_SOURCE -DWALLBREAK_ASSERT
TEST_HEADERS := $(HEADERS) $(COMMAND_HEADERS) $(wildcard tests/*/*.h)
CORE_SOURCES := $(filter-out ext/sqlite/% ext/wallbreak.c,$(SOURCES))
CORE_SUPPORT := $(addprefix tests/support/,core.c reference.c level.c dijkstra.c terrain_reference.c)
HOST_SUPPORT := $(addprefix tests/support/,database.c failing.c)
GRID_SUPPORT := $(addprefix tests/support/,context.c grids.c forms.c)
GENERATOR := $(addprefix $(BUILD)/asserting/ext/,base/buffer.o base/context.o write/generate.o)
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*.c))
HOST_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/host/*_test.c))
LINK_TEST = $(CC) $(TEST_FLAGS) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(filter %.c %.o,$^) -o $@

# The unit tests have objects of their own, with assertions.
CORE_OBJECTS := $(CORE_SOURCES:%.c=$(BUILD)/asserting/%.o)

$(CORE_OBJECTS): $(BUILD)/asserting/%.o: %.c $(HEADERS) | $(filter setup,$(MAKECMDGOALS))
	@mkdir -p $(@D)
	$(CC) $(TEST_FLAGS) $(CPPFLAGS) $(CFLAGS) -c $< -o $@

$(UNIT_TESTS): $(BUILD)/%: %.c $(CORE_SUPPORT) $(GRID_SUPPORT) $(CORE_OBJECTS) $(TEST_HEADERS)
	@mkdir -p $(@D)
	$(LINK_TEST)

$(HOST_TESTS): $(BUILD)/%: %.c $(HOST_SUPPORT) $(GRID_SUPPORT) $(GENERATOR) $(TEST_HEADERS) | $(EXTENSION)
	@mkdir -p $(@D)
	$(LINK_TEST) -pthread $(SQLITE_LIBS)

PAUSED := ext/cli/score/workers ext/cli/score/ledger
PAUSING_COMMAND := $(BUILD)/tests/pausing/wallbreak

$(BUILD)/pausing/%.o: %.c $(TEST_HEADERS) | $(EXTENSION)
	@mkdir -p $(@D)
	$(CC) $(OWN_FLAGS) $(COMMAND_FLAGS) $(CPPFLAGS) $(CFLAGS) -Dwork_solve=pausing_solve -Dsqlite3_exec=pausing_exec -c $< -o $@

$(PAUSING_COMMAND): tests/host/pause.c $(PAUSED:%=$(BUILD)/pausing/%.o) $(BUILD)/embedded.c $(OBJECTS) \
    $(filter-out $(PAUSED:%=$(BUILD)/%.o),$(COMMAND_OBJECTS))
	@mkdir -p $(@D)
	$(LINK_TEST) -pthread $(SQLITE_LIBS) $(PNG_LIBS)

programs: all $(UNIT_TESTS) $(HOST_TESTS) $(PAUSING_COMMAND)

test: programs ## run the tests
	BUILD='$(BUILD)' bats $(addprefix tests/,unit host functions reading command manual makefile)

lint: ## clang-format, clang-tidy, shellcheck, and strict warnings from gcc and clang
	tests/checks/lint

packaging: all ## install from the tarball and a clone; the amalgamation; the C example
	bats tests/packaging

sanitize: ## the tests under ASan and UBSan, and the threads under TSan
	tests/checks/sanitize

coverage: ## the lines of ext/ that the tests run; fails under 95%
	tests/checks/coverage

hosts: ## the tests on old and new SQLite (needs micromamba)
	tests/checks/hosts

interrupts: ## how soon an interrupt stops each function on those (needs micromamba)
	tests/checks/interrupts

cross: ## run on aarch64 and on a CPU without AVX2 under qemu
	tests/checks/cross

test-python: ## lint, build, install and use the Python package (needs micromamba)
	tests/checks/python

test-node: ## the same for the Node package
	tests/checks/node

test-web: ## lint the playground and its package, and use both in Chromium and Firefox (needs chromium)
	tests/checks/web

bench-web: all web-package ## measure the package for the browser beside native and two libraries
	cp -R tests/web $(WEB)
	$(WEB_TOOL) node nodejs=22 $(WEB)/web/bench.mjs $(BUILD)/wallbreak

test-binaries: ## run the cross-built binaries under Wine, on musl and under qemu (needs micromamba)
	tests/checks/binaries

FUZZ_FLAGS ?= -max_total_time=600
LINK_FUZZER = clang $(TEST_FLAGS) -DWALLBREAK_FUZZ -Wno-pass-failed -O1 -g1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
    $(filter %.c,$^) -o $@

$(BUILD)/fuzz/fuzz: tests/fuzz/fuzz.c $(CORE_SUPPORT) $(GRID_SUPPORT) $(CORE_SOURCES) $(TEST_HEADERS)
	@mkdir -p $(@D)
	$(LINK_FUZZER)

$(BUILD)/fuzz/sheet: tests/fuzz/sheet.c tests/support/context.c $(wildcard ext/base/*.c ext/text/*.c) \
    $(addprefix ext/cli/import/,columns.c csv.c sheet.c text.c window.c) $(TEST_HEADERS)
	@mkdir -p $(@D)
	$(LINK_FUZZER)

$(BUILD)/fuzz/seeds: tests/fuzz/seeds.c $(CORE_SUPPORT) $(GRID_SUPPORT) $(CORE_OBJECTS) $(TEST_HEADERS)
	@mkdir -p $(@D)
	$(LINK_TEST)

fuzz: $(BUILD)/fuzz/fuzz $(BUILD)/fuzz/seeds ## fuzz the reader and the search, as FUZZ_FLAGS say
	mkdir -p $(BUILD)/fuzz/corpus && cd $(BUILD)/fuzz/corpus && ../seeds
	$< -dict=tests/fuzz/words.dict -max_len=400 -timeout=20 -artifact_prefix=$(BUILD)/fuzz/ \
	    $(FUZZ_FLAGS) $(BUILD)/fuzz/corpus

fuzz-csv: $(BUILD)/fuzz/sheet ## fuzz the command's CSV reader in the same way
	$< -dict=tests/fuzz/sheet.dict -max_len=300 -timeout=20 -artifact_prefix=$(BUILD)/fuzz/ $(FUZZ_FLAGS)

# The peers get every advantage of this CPU. The extension is the usual build.
$(BUILD)/bench: $(wildcard tests/bench/*.c) tests/support/database.c $(GRID_SUPPORT) $(GENERATOR) $(TEST_HEADERS)
	@mkdir -p $(@D)
	$(LINK_TEST) -march=native $(SQLITE_LIBS) -lm

bench: all $(BUILD)/bench ## measure speed and memory beside other solvers; PARTS picks some
	BUILD='$(BUILD)' tests/bench/run $(PARTS)
