# Builds and publishes the site every day, which extends the calendar, keeps the feed
# current, and releases articles and notes on their dates.
#
# It runs when this file is named daily.yml, and the repository has the variable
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
    if: vars.THREEBYTHREE_SOURCE != ''
    uses: ./.github/workflows/pages.yml
