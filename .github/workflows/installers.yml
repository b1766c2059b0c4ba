name: Installers

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: installers-${{ github.ref }}
  cancel-in-progress: true

env:
  PYTHONUTF8: "1"
  # Who publishes the builds; see docs/packaging.md.
  BOARDGAMES_PUBLISHER: ${{ vars.BOARDGAMES_PUBLISHER }}
  BOARDGAMES_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}

jobs:
  tests:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/run.py test -q

  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      # A build runs only on its own glibc or a newer one, so that must not follow the runner's.
      image: python:3.11-bookworm
      options: --privileged # the .deb's self-test mounts folders in a chroot
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory '*'
      - run: packaging/release.sh deb tar wheel git
      - uses: actions/upload-artifact@v6
        with:
          name: boardgames-linux
          path: dist/
          if-no-files-found: error
          compression-level: 0

  build:
    name: ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - {target: windows, runner: windows-latest}
          - {target: dmg, runner: macos-latest}
          - {target: qt-sources, runner: ubuntu-latest}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install NSIS
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          choco install nsis --yes --no-progress
          Add-Content $env:GITHUB_PATH "${env:ProgramFiles(x86)}\NSIS"
      - run: python packaging/build.py ${{ matrix.target }} --self-test
      - uses: actions/upload-artifact@v6
        with:
          name: boardgames-${{ matrix.target }}
          path: dist/
          if-no-files-found: error
          compression-level: 0
