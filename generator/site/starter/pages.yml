# Publishes the site on GitHub Pages at each push. In the repository's settings,
# under Pages, set the source to "GitHub Actions".
#
# As it stands, it publishes the public/ folder that you built and committed.
# To build here instead, add a repository variable THREEBYTHREE_SOURCE that holds
# the git URL of threebythree. With that, daily.yml builds every day too.
#
# If this repository is public, so are your drafts, notes and coming puzzles.
# publish.yml.example makes only the built site public.
name: Pages

on:
  push:
    branches: [main, master]
  workflow_dispatch:
  workflow_call:

env:
  # The tag or full commit hash of threebythree to build with, or "" for the latest.
  THREEBYTHREE_VERSION: ""

permissions:
  contents: write # to commit the calendar
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.ref }} # the branch's tip, which an earlier run may have moved
      - id: pages
        uses: actions/configure-pages@v6

      - if: vars.THREEBYTHREE_SOURCE != ''
        uses: actions/setup-go@v7
        with:
          go-version: stable
          cache: false
      - if: vars.THREEBYTHREE_SOURCE != ''
        name: Build, and keep the calendar
        env:
          SOURCE: ${{ vars.THREEBYTHREE_SOURCE }}
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          git init --quiet "$RUNNER_TEMP/source"
          git -C "$RUNNER_TEMP/source" fetch --depth 1 "$SOURCE" "${THREEBYTHREE_VERSION:-HEAD}"
          git -C "$RUNNER_TEMP/source" checkout --quiet FETCH_HEAD
          go -C "$RUNNER_TEMP/source" build -o "$RUNNER_TEMP/threebythree" ./cmd/threebythree
          "$RUNNER_TEMP/threebythree" build --base-url "$BASE_URL"
          git add content/calendar
          if ! git diff --cached --quiet; then
            git -c user.name='github-actions[bot]' -c user.email='github-actions[bot]@users.noreply.github.com' \
              commit -m "Extend the calendar"
            git push
          fi

      - name: Check that there is a site
        run: test -f public/index.html || { echo "Run threebythree build, and commit public/."; exit 1; }
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public
          include-hidden-files: true # such as .well-known
      - id: deploy
        uses: actions/deploy-pages@v5
