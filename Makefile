BIN := .bin/threebythree

.PHONY: site serve binary dist generate test browsertest enginetest bench figures train clean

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

# The browser tests run in their own folders so that a skip is printed, not hidden.
test: generate
	go test $$(go list ./... | grep -v -e /browsertest -e /enginetest)
	$(MAKE) -j2 browsertest enginetest

browsertest enginetest:
	cd generator/site/$@ && go test -timeout 15m

bench: generate
	go test -p 1 -run '^$$' -bench . -timeout 30m ./...

# Recomputes content/figures. FIGURES picks some of: odds rates coach regret ratings advice habits lines.
figures:
	go run ./generator/internal/figures/compute $(FIGURES)

# Retrains the coach. Then recompute the figures.
train:
	go run ./cmd/internal/train

dist: generate
	go run ./cmd/internal/mkdist -out .dist

clean:
	rm -rf .bin .dist
