# Checks each pull request, and publishes the default branch to GitHub Pages.
#
# Once, under Pages in the repository's settings, choose GitHub Actions as the source.
name: Site

on:
  pull_request:
  push:
  workflow_dispatch:

permissions:
  contents: read
  pages: read

jobs:
  check:
    if: github.event_name == 'pull_request' || github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false

      # `surely new` wrote where its own program came from. The repository variables
      # SURELY_REPOSITORY and SURELY_REF choose another git address, and another tag or commit.
      - name: Fetch Surely
        env:
          SURELY_REPOSITORY: ${{ vars.SURELY_REPOSITORY || '@ORIGIN@' }}
          SURELY_REF: ${{ vars.SURELY_REF || !vars.SURELY_REPOSITORY && '@REVISION@' || 'HEAD' }}
        run: |
          if [ -z "$SURELY_REPOSITORY" ]; then
            echo "::error::Set the repository variable SURELY_REPOSITORY to Surely's git address."
            exit 1
          fi
          git init --quiet .surely-source
          git -C .surely-source fetch --quiet --depth 1 -- "$SURELY_REPOSITORY" "$SURELY_REF"
          git -C .surely-source checkout --quiet FETCH_HEAD

      - uses: ./.surely-source

      - name: Check, and compare with the base branch's evidence
        if: github.event_name == 'pull_request'
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: |
          git worktree add --quiet --detach "$RUNNER_TEMP/base" "$BASE"
          if (cd "$RUNNER_TEMP/base" && surely build); then
            surely check --strict --format github --against "$RUNNER_TEMP/base/site/evidence.json"
          else
            echo "::warning::The base branch does not build, so there is no evidence to compare with."
            surely check --strict --format github
          fi

      - name: Check
        if: github.event_name != 'pull_request'
        run: surely check --strict --format github

      - id: pages
        if: github.event_name != 'pull_request'
        uses: actions/configure-pages@v6

      - name: Build
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: surely build --strict ${BASE_URL:+--base-url "$BASE_URL"}

      - if: github.event_name != 'pull_request'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site
          include-hidden-files: true

  publish:
    if: github.event_name != 'pull_request'
    needs: check
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
