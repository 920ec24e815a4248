# Tests and bundles on the real systems. A tag such as v2.0.0 also makes a release, and
# publishes the web page, as does a run that is started by hand.
name: downloads

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, ubuntu-24.04]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # Old recordings are played by the releases that made them.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - if: runner.os == 'Linux'
        run: .ci/packages
      # With CI set, a test that needs Xvfb or DOSBox would fail rather than be skipped.
      - run: env -u CI python start.py test
      - run: env -u CI python start.py test -m slow

  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: windows-latest
          - system: macos-latest
          # A Linux bundle runs only where glibc is as new as its builder's. This is Debian 12,
          # whose 2.36 is the floor that docs/installing.md states, whatever the runner has.
          - system: ubuntu-latest
            container: python:3.13-bookworm
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - if: runner.os == 'Linux'
        run: apt-get update -qq && apt-get install -y -qq xvfb libxext6
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python -m pip install -e '.[bundle]' -c tools/building/bundle/pins.txt
      - run: python -m tools.bundle
      - if: runner.os == 'Windows'
        name: Install and uninstall
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\retrotoys"
          Start-Process (Get-Item dist\*-setup.exe).FullName /S -Wait
          & "$folder\retrotoys-console.exe" --version
          if ($LASTEXITCODE) { throw "The installed program fails" }
          $ended = Start-Process "$folder\uninstall-retrotoys.exe" /S -Wait -PassThru
          if ($ended.ExitCode) { throw "The uninstaller fails" }
          if (Test-Path $folder) { throw "The uninstaller left the program" }
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/retrotoys-*
          if-no-files-found: error
          overwrite: true

  page:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install -e .
      - run: python -m tools.web --address "https://$GITHUB_REPOSITORY_OWNER.github.io/${GITHUB_REPOSITORY#*/}"
      - run: npm --prefix web run check
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web

  publish-page:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    needs: page
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

  release:
    # Without a status function here, one system's failure would hold back every download.
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: bundle
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: .ci/publish "$GITHUB_REF_NAME" dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
