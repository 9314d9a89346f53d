BIN := .bin/threebythree

.PHONY: site serve binary dist generate test gotest browsertest enginetest bench figures stock train clean

site: binary
	$(BIN) build
	@echo "To view it, run \"make serve\", or point any static file server at public/."

serve: binary
	$(BIN) serve

binary: generate
	go build -o $(BIN) ./cmd/threebythree

# The outputs are committed, and are rewritten only when their sources change.
generate:
	go tool templ generate -log-level=warn
	go run ./cmd/internal/mkenglish
	go run ./cmd/internal/mkwasm

# The three parts run side by side. Collecting garbage less often makes them quicker.
test: generate
	GOGC=400 $(MAKE) --no-print-directory -k -j3 browsertest enginetest gotest

gotest:
	@command -v hugo >/dev/null || echo "SKIPPED: the test of a section of a Hugo site, as hugo is not installed."
	go test $$(go list ./... | grep -v -e /browsertest -e /enginetest)

# These run in their own folders so that a skip is printed, not hidden.
# A browser often waits, so more tests run at once than there are cores.
browsertest enginetest:
	cd generator/site/$@ && go test -parallel 3 -timeout 30m

bench: generate
	go test -p 1 -run '^$$' -bench . -timeout 30m ./...

# Recomputes content/figures. FIGURES picks some of: odds rates coach regret ratings advice habits lines.
figures:
	go run ./generator/internal/figures/compute $(FIGURES)

# Makes what is missing from content/stock. It can be stopped and run again.
stock:
	go run ./generator/internal/stock/mkstock

# Retrains the coach. Then recompute the figures.
train:
	go run ./cmd/internal/train

dist: generate
	go run ./cmd/internal/mkdist -out .dist

clean:
	rm -rf .bin .dist
