# Serves this repository on GitHub Pages. The private repository's publish.yml writes this file.
name: Deploy
on: [push, workflow_dispatch]
permissions:
  contents: read
  pages: write
  id-token: write
concurrency: pages
jobs:
  deploy:
    runs-on: ubuntu-latest
    environment: github-pages
    steps:
      - uses: actions/checkout@v7
      - uses: actions/upload-pages-artifact@v5
        with:
          path: .
          include-hidden-files: true # such as .well-known, but never .git or .github
      - uses: actions/deploy-pages@v5
