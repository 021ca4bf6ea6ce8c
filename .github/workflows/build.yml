name: Test and package

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The Linux packages run on systems as new as the one that made them, so it is an old one.
        os: [ubuntu-22.04, windows-2022, macos-14]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Test
        run: .ci/run
      - name: Package
        if: ${{ !cancelled() }}
        run: packaging/package.sh
      - name: Try the package
        if: runner.os == 'Linux'
        run: packaging/test-package.sh
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: orrery-${{ runner.os }}
          path: target/dist/*
