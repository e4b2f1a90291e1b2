# Publishes the lessons on GitHub Pages. In a fork, first enable Actions, and then under
# Settings > Pages choose "GitHub Actions" as the source. docs/teachers/site.md has the steps.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      teachers_copy:
        description: Also make a teacher's copy to download, with the notes, answers and Class work
        type: boolean
        default: false

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - run: python -m pip install -c constraints.txt .
      - run: shutthebox site "$RUNNER_TEMP/site" --repo "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site
      - if: inputs.teachers_copy
        run: shutthebox site "$RUNNER_TEMP/teacher" --one-file --for-teachers
      # Anyone signed in to GitHub can download a public repository's artifacts, so it expires soon.
      - if: inputs.teachers_copy
        uses: actions/upload-artifact@v6
        with:
          name: teachers-copy
          path: ${{ runner.temp }}/teacher/shutthebox.html
          retention-days: 1

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
