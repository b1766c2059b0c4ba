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

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer, because a build runs only on its glibc or a newer one.
          - {name: linux, runner: ubuntu-22.04}
          - {name: windows, runner: windows-latest}
          - {name: macos, runner: macos-latest}
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Build and self-test the .deb and the .tar.xz
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends debootstrap dpkg-dev xauth xvfb
          sudo xvfb-run --auto-servernum --server-args="-screen 0 1400x800x24" \
            "$(command -v python)" packaging/build.py deb tar --self-test

      - name: Install NSIS
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          choco install nsis --yes --no-progress
          Add-Content $env:GITHUB_PATH "${env:ProgramFiles(x86)}\NSIS"
      - name: Build and self-test the Windows installer
        if: runner.os == 'Windows'
        run: python packaging/build.py windows --self-test

      - name: Build and self-test the disk image
        if: runner.os == 'macOS'
        run: python packaging/build.py dmg --self-test

      - uses: actions/upload-artifact@v4
        with:
          name: boardgames-${{ matrix.name }}
          path: dist/
          if-no-files-found: error
          compression-level: 0
