# Publishes the site on GitHub Pages. In the repository's settings, under Pages,
# set the source to "GitHub Actions".
#
# As it stands, it publishes the public/ folder that you built and committed.
# To build here instead, and extend the calendar each day, add a repository
# variable THREEBYTHREE_SOURCE that holds the git URL of threebythree.
name: Pages

on:
  push:
    branches: [main, master]
  schedule:
    - cron: "17 0 * * *"
  workflow_dispatch:

permissions:
  contents: write # to commit the calendar
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    if: github.event_name != 'schedule' || vars.THREEBYTHREE_SOURCE != ''
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - id: pages
        uses: actions/configure-pages@v5

      - if: vars.THREEBYTHREE_SOURCE != ''
        uses: actions/setup-go@v5
        with:
          go-version: stable
          cache: false
      - if: vars.THREEBYTHREE_SOURCE != ''
        name: Build, and keep the calendar
        env:
          SOURCE: ${{ vars.THREEBYTHREE_SOURCE }}
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          git clone --depth 1 "$SOURCE" "$RUNNER_TEMP/source"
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
      - uses: actions/upload-pages-artifact@v3
        with:
          path: public
      - id: deploy
        uses: actions/deploy-pages@v4
