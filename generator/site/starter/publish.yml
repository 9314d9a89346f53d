# Builds the site at each push and every day, and sends only the built site to GitHub Pages.
# Keep this repository private: it holds your drafts, notes, salt and coming puzzles.
#
# If this repository is ann/puzzles-source, the site goes to the public repository ann/puzzles.
# That one needs "GitHub Actions" as its Pages source, and a deploy key that may write.
# This one needs the private half of that key as the secret PAGES_KEY.
# The manual has the commands, in docs/publishing/start.md.
name: Publish

on:
  push:
    branches: [main, master]
  schedule:
    - cron: "17 0 * * *"
  workflow_dispatch:

env:
  # Where to download threebythree, and which release. "threebythree upgrade" sets both.
  # With no address, it is compiled from the git URL in the repository variable THREEBYTHREE_SOURCE,
  # and the version is a tag, a full commit hash, or "" for the latest.
  THREEBYTHREE_RELEASES: ""
  THREEBYTHREE_VERSION: ""
  GIT_AUTHOR_NAME: github-actions[bot]
  GIT_AUTHOR_EMAIL: github-actions[bot]@users.noreply.github.com
  GIT_COMMITTER_NAME: github-actions[bot]
  GIT_COMMITTER_EMAIL: github-actions[bot]@users.noreply.github.com

permissions:
  contents: write # to commit the calendar

concurrency: publish

jobs:
  publish:
    if: github.event_name != 'schedule' || endsWith(github.repository, '-source')
    runs-on: ubuntu-latest
    steps:
      - name: Check the settings
        id: settings
        env:
          IS_PRIVATE: ${{ github.event.repository.private }}
          HAS_KEY: ${{ secrets.PAGES_KEY != '' }}
          SOURCE: ${{ vars.THREEBYTHREE_SOURCE }}
        run: |
          stop() { echo "::error::$1 See the top of .github/workflows/publish.yml."; exit 1; }
          [ "$IS_PRIVATE" != false ] || stop "Anyone can read your drafts and puzzles. Make this repository private."
          [ "$HAS_KEY" = true ] || stop "Add the secret PAGES_KEY."
          [[ "$GITHUB_REPOSITORY" == *-source ]] || stop "Rename this repository, so that its name ends in -source."
          [ -n "$THREEBYTHREE_RELEASES$SOURCE" ] || stop "Add the variable THREEBYTHREE_SOURCE."
          echo "public=${GITHUB_REPOSITORY%-source}" >>"$GITHUB_OUTPUT"

      - uses: actions/checkout@v7
        with:
          ref: ${{ github.ref }} # the branch's tip, which an earlier run may have moved
          path: site

      - name: Download threebythree
        if: env.THREEBYTHREE_RELEASES != ''
        run: |
          cd "$RUNNER_TEMP"
          name="threebythree-$THREEBYTHREE_VERSION-linux-amd64"
          for file in SHA256SUMS "$name.tar.gz"; do
            curl --fail --silent --show-error --location --retry 3 --output "$file" \
              "$THREEBYTHREE_RELEASES/$THREEBYTHREE_VERSION/$file"
          done
          grep -F "  $name.tar.gz" SHA256SUMS | sha256sum --check
          tar -xzf "$name.tar.gz" --strip-components 1 "$name/threebythree"

      - uses: actions/setup-go@v7
        if: env.THREEBYTHREE_RELEASES == ''
        with:
          go-version: stable
          cache: false
      - name: Compile threebythree
        if: env.THREEBYTHREE_RELEASES == ''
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
          repository: ${{ steps.settings.outputs.public }}
          ssh-key: ${{ secrets.PAGES_KEY }}
          path: pages
      # GitHub does not promise to deploy a branch that a deploy key pushed. Such a push does
      # start workflows, so the site takes along one that deploys it.
      - name: Publish the built site
        working-directory: pages
        run: |
          git rm -r --quiet --ignore-unmatch .
          cp -R ../site/public/. .
          mkdir -p .github/workflows
          cat >.github/workflows/deploy.yml <<'END'
          DEPLOY_WORKFLOW
          END
          git add --all --force
          if ! git diff --cached --quiet; then
            git commit --quiet -m "Publish the site"
            git push
          fi
