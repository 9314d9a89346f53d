# Publishes the archives and their checksums when a tag is pushed.
# Sites download them without logging in, so the repository must be public.
name: Release

on:
  push:
    tags: ["*"]

permissions:
  contents: write # to create the release

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
          cache: false

      - name: Make the archives
        run: |
          go run ./cmd/internal/mkdist -out .dist -version "$GITHUB_REF_NAME" \
            -releases "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download"

      - name: Publish them
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release create "$GITHUB_REF_NAME" .dist/* --verify-tag --title "$GITHUB_REF_NAME" \
            --notes "Each archive holds the program and its manual. To see what changed, read docs/changelog.md."
