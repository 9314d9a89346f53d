# Builds and publishes the site every day, which extends the calendar, keeps the feed
# current, and releases articles on their dates. The site works without it.
#
# To turn it on, rename this file to daily.yml, and add the repository variable
# THREEBYTHREE_SOURCE. It builds with the THREEBYTHREE_VERSION that pages.yml pins.
#
# GitHub turns off a workflow with a schedule after 60 days without activity. Keep
# the schedule in this file, so that pushes publish even then.
name: Daily build

on:
  schedule:
    - cron: "17 0 * * *"
  workflow_dispatch:

permissions:
  contents: write
  pages: write
  id-token: write

jobs:
  pages:
    uses: ./.github/workflows/pages.yml
