# The library, installing, and the source archive.
PREFIX ?= /usr/local
TARGET = $(DESTDIR)$(PREFIX)
SONAME := libsnakebench.so.$(firstword $(subst ., ,$(VERSION)))
LIBRARIES := $(OUT)/lib/libsnakebench.a $(OUT)/lib/$(SONAME)
PLOT_FILES := $(wildcard plots/*.gp plots/*.css)
ARCHIVE := snakebench-$(VERSION)

all: $(LIBRARIES)

# The library is compiled apart, as the variants that are timed are not position-independent.
SHARED_OBJECTS := $(SOLVER_SOURCES:%.c=$(OUT)/shared/%.o)
$(OUT)/shared/%.o: %.c mk/build.mk
	@mkdir -p $(@D)
	@$(SAY) '$(CC) -fPIC $<'
	@$(CC) $(C_FLAGS) $(C_WARNINGS) $(SOLVER_FLAGS) -fPIC -fvisibility=hidden $(call set_flags,$<) \
	    -MMD -MP -c $< -o $@

# One object, whose hidden names are made local, so that the archive too exports snakebench_* alone.
$(OUT)/lib/libsnakebench.a: $(SHARED_OBJECTS)
	@mkdir -p $(@D)
	$(LD) -r $^ -o $(OUT)/libsnakebench.o
	$(OBJCOPY) --localize-hidden $(OUT)/libsnakebench.o
	$(AR) rcs $@ $(OUT)/libsnakebench.o

$(OUT)/lib/$(SONAME): $(SHARED_OBJECTS)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(SONAME) $^ -o $@

# Outside /usr the loader may not look in the prefix, so programs get its path.
define PKG_CONFIG_FILE
prefix=$(subst $() ,\ ,$(PREFIX))

Name: snakebench
Description: Exact solvers of two breadth-first-search puzzles
Version: $(VERSION)
Cflags: -I$${prefix}/include
Libs: -L$${prefix}/lib $(if $(filter /usr,$(PREFIX)),,$(RUN_PATH) )-lsnakebench
endef
RUN_PATH := -Wl,-rpath,$${prefix}/lib

.PHONY: install uninstall dist
install: export TEXT = $(PKG_CONFIG_FILE)
install: $(PROGRAM) $(LIBRARIES) ## Install under PREFIX= (default /usr/local); honours DESTDIR=
	install -D -t "$(TARGET)/bin" $(PROGRAM)
	rm -rf "$(TARGET)/lib/snakebench"
	install -D -m 644 -t "$(TARGET)/lib/snakebench" $(RUNNER) $(HEAP_METER) $(PADDINGS)
	install -D -t "$(TARGET)/lib/snakebench" $(VARIANTS) $(VARIANTS)-sanitized
	install -D -m 644 -t "$(TARGET)/lib/snakebench/objects" $(OUT)/lib/snakebench/objects/*
	install -D -m 644 -t "$(TARGET)/share/snakebench/plots" $(PLOT_FILES)
	install -D -m 644 -t "$(TARGET)/share/snakebench/adapters" $(ADAPTERS)
	cp -RT build/libraries "$(TARGET)/share/snakebench/libraries"
	chmod -R a+rX "$(TARGET)/share/snakebench/libraries"
	for file in $(shell find common solvers -type f); do \
	    install -D -m 644 $$file "$(TARGET)/share/snakebench/$$file" || exit; done
	install -D -m 644 -t "$(TARGET)/share/man/man1" docs/snakebench.1
	install -D -m 644 -t "$(TARGET)/include" solvers/snakebench.h
	install -D -m 644 -t "$(TARGET)/include/snakebench" include/snakebench/problem.h
	install -D -m 644 -t "$(TARGET)/share/snakebench/examples" docs/examples/problems/*
	install -D -m 644 -t "$(TARGET)/lib" $(LIBRARIES)
	ln -sf $(SONAME) "$(TARGET)/lib/libsnakebench.so"
	printf '%s\n' "$$TEXT" | install -D -m 644 /dev/stdin "$(TARGET)/lib/pkgconfig/snakebench.pc"

uninstall: ## Undo `make install`
	rm -f $(foreach file,bin/snakebench share/man/man1/snakebench.1 include/snakebench.h \
	    lib/libsnakebench.a lib/libsnakebench.so lib/$(SONAME) lib/pkgconfig/snakebench.pc, \
	    "$(TARGET)/$(file)")
	rm -rf "$(TARGET)/share/snakebench" "$(TARGET)/lib/snakebench" "$(TARGET)/include/snakebench"

dist: ## Write the source archive, build/snakebench-VERSION.tar.gz
	@mkdir -p build
	echo '$(COMMIT)' > build/COMMIT
	tar --exclude=report.html --sort=name --owner=0 --group=0 --transform='s,^\(build/\)\?,$(ARCHIVE)/,' \
	    -czf build/$(ARCHIVE).tar.gz build/COMMIT .ci .clang-format .clang-tidy .gitattributes .gitignore \
	    CHANGELOG.md Makefile README.md bench common docs gen include mk solvers tests $(PLOT_FILES) $(wildcard results/reference plots/reference)
	@echo build/$(ARCHIVE).tar.gz
