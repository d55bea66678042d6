# Attaches the bundle to each release.
name: Release

on:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  bundle:
    runs-on: ubuntu-latest
    # The bundle needs a C library as new as the one that it was built with.
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends build-essential ca-certificates git
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: make test-bundle ORIGIN="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" REVISION="$GITHUB_SHA"
      - uses: actions/upload-artifact@v7
        with:
          name: bundle
          path: build/surely-*-linux-*.tar.gz

  attach:
    needs: bundle
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: bundle
      - env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
        run: |
          sha256sum surely-*.tar.gz >SHA256SUMS
          gh release upload --clobber --repo "$GITHUB_REPOSITORY" "$TAG" surely-*.tar.gz SHA256SUMS
