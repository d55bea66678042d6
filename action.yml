name: Set up Surely
description: Puts `surely` on PATH. It is compiled once for each version, and then comes from the cache.

runs:
  using: composite
  steps:
    - id: sources
      name: Name this version
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        hash=$(find Makefile base checker engine figures gen lean mk packaging starter templates tools -type f -print0 |
          LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum | cut -c1-32)
        echo "key=surely-${ImageOS:-$RUNNER_OS}-$RUNNER_ARCH-$hash" >>"$GITHUB_OUTPUT"

    - id: cache
      uses: actions/cache/restore@v5
      with:
        key: ${{ steps.sources.outputs.key }}
        path: ${{ runner.temp }}/surely-bundle

    - name: Compile
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        make bundle BUILD="$RUNNER_TEMP/surely-build"
        mkdir -p "$RUNNER_TEMP/surely-bundle"
        tar -xzf "$RUNNER_TEMP"/surely-build/surely-*-linux-*.tar.gz -C "$RUNNER_TEMP/surely-bundle" --strip-components=1

    # Saved now, so that a job that goes on to find a false claim still fills the cache.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        key: ${{ steps.sources.outputs.key }}
        path: ${{ runner.temp }}/surely-bundle

    - name: Put it on PATH
      shell: bash
      run: echo "$RUNNER_TEMP/surely-bundle/bin" >>"$GITHUB_PATH"
