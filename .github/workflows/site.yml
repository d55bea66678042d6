# Checks each pull request, and publishes the default branch's site to GitHub Pages.
# Other sites get their own version of this from `surely new`.
name: Site

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read
  pages: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      - run: make test
      - name: Compare with the base branch's evidence
        if: github.event_name == 'pull_request'
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: |
          git worktree add --quiet --detach "$RUNNER_TEMP/base" "$BASE"
          make -C "$RUNNER_TEMP/base" site
          build/surely check --strict --format github --against "$RUNNER_TEMP/base/site/evidence.json"
      - id: pages
        if: github.event_name == 'push'
        uses: actions/configure-pages@v6
      - uses: mamba-org/setup-micromamba@v2
      - name: Build, with Lean
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          make
          SURELY_LEAN=$(tools/conda-tool.sh lean lean4)
          export SURELY_LEAN
          build/surely build --strict --lean ${BASE_URL:+--base-url "$BASE_URL"}
      - if: github.event_name == 'push'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site
          include-hidden-files: true

  publish:
    if: github.event_name == 'push'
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
