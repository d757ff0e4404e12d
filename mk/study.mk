# Running the study. Users' names reach mk/study.sh as environment variables.

.PHONY: ready bench ab plots compare
ready:
	@$(NEED) study
	@$(MAKE) -s $(JOBS) program SAY=echo >&2
	@sh mk/libraries.sh "$$SOLVER" "$$OLD" "$$NEW" $(ARGS) >&2 || true

bench: ready ## Run the study, then its report; takes PROFILE=, SOLVER=, PROBLEM=, LINK=, RUN= and ARGS=
	@sh mk/study.sh bench $(ARGS)

ab: ready ## Time NEW= against OLD=, or the working tree against the git revision REF=; takes PROBLEM=, LINK= and ARGS=
	@sh mk/study.sh ab $(ARGS)

plots: ready ## Redraw the report of RUN=, else the newest run, else the reference run
	@sh mk/study.sh plots

compare: ready ## Show what changed between the runs OLD= and NEW=
	@sh mk/study.sh compare $(ARGS)

.PHONY: check-gate
check-gate: ready ## Hold `ab --ref` to what docs/ab.md claims; takes CHECK=, RUNS= and ARGS=
	@sh tests/extra/gate.sh $(CHECK)

.PHONY: check-pairs
check-pairs: ready ## Hold `ab --command` and `ab --gbench` against the tools themselves; takes RUNS=
	@sh tests/extra/pairs.sh

.PHONY: tables
tables: ## Rewrite the manual's tables from the reference run's report
	@mkdir -p build
	@for page in $$(grep -l '^<!-- table ' README.md docs/*.md); do \
	    sh mk/tables.sh "$$page" >build/page.md && mv build/page.md "$$page" || exit 1; \
	done
