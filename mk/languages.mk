# Python, Java, JavaScript and TypeScript: their tests and their linters. No other target needs
# their runtimes.
in_language = $(wildcard $(foreach folder,$(1),$(addprefix $(folder)/*.,$(2))))
# These are written as for the judge, which provides some names.
SUBMITTED := docs/examples tests/languages
TYPE_CHECK := tsc --noEmit --strict --noUnusedParameters --target es2021 --lib es2021 --module commonjs

# The judge's libraries lie in one folder for all builds. Its lists let `npm ci` fill it anywhere.
$(PROGRAM): | $(OUT)/share/snakebench/libraries
$(OUT)/share/snakebench/libraries: | build/libraries/package.json
	@mkdir -p $(@D) && ln -sfn ../../../libraries $@
build/libraries/package.json: $(wildcard mk/libraries/*.json)
	@mkdir -p $(@D) && rm -rf $(@D)/node_modules && cp $^ $(@D)

.PHONY: libraries test-newest test-languages lint-languages lint-python lint-java lint-node
libraries: $(OUT)/share/snakebench/libraries ## Fetch what the judge provides to JavaScript, TypeScript and Python
	@sh mk/libraries.sh

test-newest: ## Run test-languages on conda-forge's newest runtimes; needs micromamba
	micromamba create -q -y -p '$(CURDIR)/build/newest' --override-channels -c conda-forge \
	    python openjdk nodejs typescript
	@micromamba run -p '$(CURDIR)/build/newest' $(MAKE) test-languages

test-languages: ## Install the runtimes of Python, Java, JavaScript and TypeScript, and test them
	@$(NEED) study languages
	@$(MAKE) -s $(JOBS) all libraries test-programs LINK=build/plain TEST_PROGRAMS=
	@sh tests/run.sh '$(ONLY)' plain 'tests/languages/test_*.sh'

lint-languages: ## Lint and type-check what is written in those languages
	@$(NEED) languages lint-languages
	@$(MAKE) -s -k $(JOBS) lint-python lint-java lint-node

lint-python:
	flake8 --max-line-length 100 $(call in_language,bench/judge/adapters,py)
	flake8 --max-line-length 100 --builtins List,deque,inf $(call in_language,$(SUBMITTED),py)
	mypy --strict --cache-dir build/mypy $(call in_language,bench/judge/adapters,py)

lint-java:
	checkstyle -c mk/checkstyle.xml $(call in_language,bench/judge/adapters $(SUBMITTED),java)
	javac -Xlint:all -Werror -d build/java $(call in_language,bench/judge/adapters,java)

# Only Debian's own build of Node.js looks in the folder of Debian's modules.
lint-node:
	NODE_PATH=/usr/share/nodejs:/usr/lib/nodejs eslint -f unix --no-eslintrc -c mk/eslint.json \
	    $(call in_language,bench/judge/adapters $(SUBMITTED),cjs js)
	$(TYPE_CHECK) --allowJs --checkJs $(call in_language,bench/judge/adapters,cjs) mk/node.d.ts
	$(TYPE_CHECK) --allowJs --checkJs $(call in_language,docs/examples,js ts)
