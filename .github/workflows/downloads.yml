# Tests and bundles on the real systems. A tag such as v1.1.0 also makes a release.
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
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs only where the C library is as new as its builder's.
        system: [windows-latest, macos-latest, ubuntu-22.04]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - if: runner.os == 'Linux'
        run: .ci/packages
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python -m pip install -e '.[bundle]'
      # With CI set, a test that needs Xvfb or DOSBox would fail rather than be skipped.
      - run: env -u CI python start.py test
      - run: env -u CI python start.py test -m slow
      - run: python -m tools.bundle
      - if: runner.os == 'Windows'
        name: Install and uninstall
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\retrotoys"
          Start-Process (Get-Item dist\*-setup.exe).FullName /S -Wait
          & "$folder\retrotoys-console.exe" --version
          if ($LASTEXITCODE) { throw "The installed program fails" }
          Start-Process "$folder\uninstall-retrotoys.exe" /S -Wait
          if (Test-Path $folder) { throw "The uninstaller left the program" }
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/retrotoys-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: bundle
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: Check that the tag is the version
        run: test -f "dist/retrotoys-${GITHUB_REF_NAME#v}-setup.exe"
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
