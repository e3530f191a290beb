name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  checks:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - run: .ci/run

  binaries:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked
      - run: cargo install --locked --path . --root dist --no-track
      # An artifact is a zip, which would lose the programs' permission to run.
      - run: tar -czf mazewright.tar.gz LICENSE README.md docs screenshots assets/mazewright.desktop assets/icon.svg -C dist bin
      - uses: actions/upload-artifact@v4
        with:
          name: mazewright-${{ runner.os }}-${{ runner.arch }}
          path: mazewright.tar.gz
