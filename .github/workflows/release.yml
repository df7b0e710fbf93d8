# Builds and tests the downloads for each system. For a tag such as v0.2.0, it attaches them to a
# draft release, which a maintainer reads and publishes.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  test-linux:
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - run: scripts/test

  test-without-bevy:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: |
          # shellcheck disable=SC1091,SC2154 # the file defines the list
          source scripts/packages.sh && cargo test --locked "${without_bevy[@]}"

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program runs on the glibc that it was built with, and on later ones.
          - { system: linux, runner: ubuntu-22.04 }
          - { system: windows, runner: ubuntu-24.04 }
          - { system: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Install a bash that is new enough for scripts/licences
        if: matrix.system == 'macos'
        run: brew install bash
      - run: scripts/package ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/dist/*
          if-no-files-found: error

  start-on-windows:
    needs: package
    runs-on: windows-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - run: |
          unzip -q ./*.zip
          for program in wallkick-*/*.exe; do "$program" --version; done

  release:
    if: github.ref_type == 'tag'
    needs: [test-linux, test-without-bevy, package, start-on-windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: |
          sha256sum wallkick* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Wallkick $GITHUB_REF_NAME" \
            --notes "CHANGELOG.md, in each download, says what is new." wallkick* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
