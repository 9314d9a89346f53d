# Builds the site at each push and every day, and sends only the built site to GitHub Pages.
# Keep this repository private: it holds your drafts, notes, salt and coming puzzles.
#
# Before your first push:
# 1. Create a second, public repository with a README. In its Settings, under Pages,
#    choose "Deploy from a branch", with the branch main and the folder / (root).
# 2. Make a key outside this folder: ssh-keygen -t ed25519 -N "" -f ~/pages-key
#    In the public repository's Settings, under Deploy keys, add the text of
#    pages-key.pub, and tick "Allow write access".
# 3. In this repository's Settings, under "Secrets and variables", then Actions, add:
#      the secret PAGES_KEY              the text of pages-key
#      the variable PAGES_REPOSITORY     the public repository, as OWNER/NAME
#      the variable THREEBYTHREE_SOURCE  the git URL of threebythree
# 4. In content/site.yaml, set base_url to https://OWNER.github.io/NAME/
name: Publish

on:
  push:
    branches: [main, master]
  schedule:
    - cron: "17 0 * * *"
  workflow_dispatch:

env:
  # The tag or full commit hash of threebythree to build with, or "" for the latest.
  THREEBYTHREE_VERSION: "COMMIT"
  GIT_AUTHOR_NAME: github-actions[bot]
  GIT_AUTHOR_EMAIL: github-actions[bot]@users.noreply.github.com
  GIT_COMMITTER_NAME: github-actions[bot]
  GIT_COMMITTER_EMAIL: github-actions[bot]@users.noreply.github.com

permissions:
  contents: write # to commit the calendar

concurrency: publish

jobs:
  publish:
    if: github.event_name != 'schedule' || vars.PAGES_REPOSITORY != ''
    runs-on: ubuntu-latest
    steps:
      - name: Check the settings
        env:
          IS_PRIVATE: ${{ github.event.repository.private }}
          HAS_KEY: ${{ secrets.PAGES_KEY != '' }}
          PAGES_REPOSITORY: ${{ vars.PAGES_REPOSITORY }}
          SOURCE: ${{ vars.THREEBYTHREE_SOURCE }}
        run: |
          stop() { echo "::error::$1 See the top of .github/workflows/publish.yml."; exit 1; }
          [ "$IS_PRIVATE" != false ] || stop "Anyone can read your drafts and puzzles. Make this repository private."
          [ "$HAS_KEY" = true ] || stop "Add the secret PAGES_KEY."
          [ -n "$PAGES_REPOSITORY" ] || stop "Add the variable PAGES_REPOSITORY."
          [ "${PAGES_REPOSITORY,,}" != "${GITHUB_REPOSITORY,,}" ] ||
            stop "PAGES_REPOSITORY must name another repository."
          [ -n "$SOURCE" ] || stop "Add the variable THREEBYTHREE_SOURCE."

      - uses: actions/checkout@v7
        with:
          ref: ${{ github.ref }} # the branch's tip, which an earlier run may have moved
          path: site

      - uses: actions/setup-go@v7
        with:
          go-version: stable
          cache: false
      - name: Get threebythree
        env:
          SOURCE: ${{ vars.THREEBYTHREE_SOURCE }}
        run: |
          git init --quiet "$RUNNER_TEMP/source"
          git -C "$RUNNER_TEMP/source" fetch --depth 1 "$SOURCE" "${THREEBYTHREE_VERSION:-HEAD}"
          git -C "$RUNNER_TEMP/source" checkout --quiet FETCH_HEAD
          go -C "$RUNNER_TEMP/source" build -o "$RUNNER_TEMP/threebythree" ./cmd/threebythree

      - name: Build
        working-directory: site
        run: '"$RUNNER_TEMP/threebythree" build'

      # This comes before publishing, so that no puzzle goes out unless it is stored.
      - name: Keep the calendar
        working-directory: site
        run: |
          git add content/calendar
          if ! git diff --cached --quiet; then
            git commit --quiet -m "Extend the calendar"
            git push
          fi

      - uses: actions/checkout@v7
        with:
          repository: ${{ vars.PAGES_REPOSITORY }}
          ssh-key: ${{ secrets.PAGES_KEY }}
          path: pages
      - name: Publish the built site
        working-directory: pages
        run: |
          git rm -r --quiet --ignore-unmatch -- . ':!CNAME' # GitHub keeps a custom domain in CNAME
          cp -R ../site/public/. .
          touch .nojekyll
          git add --all --force
          if ! git diff --cached --quiet; then
            git commit --quiet -m "Publish the site"
            git push
          fi
