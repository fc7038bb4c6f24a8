name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle needs the glibc that it was built on, so take the oldest that Qt allows.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    env:
      UV_PYTHON: "3.13"
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os == 'Windows'
        run: |
          choco install nsis --no-progress
          printf '%s\n' 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - if: runner.os != 'Linux'
        run: |
          .ci/test
          .ci/bundle
          uv run python .ci/packaging/try_bundle.py dist/svm-lab/svm-lab
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/svm-lab-*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: bundle
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" svm-lab-*
        env:
          GH_TOKEN: ${{ github.token }}
