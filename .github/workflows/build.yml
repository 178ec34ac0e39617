name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, targets: deb AppImage }
          - { os: windows-latest, targets: nsis portable }
          - { os: macos-latest, targets: dmg }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      RELEASING: ${{ github.ref_type == 'tag' }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm

      - name: Check that the tag names this version
        if: env.RELEASING == 'true'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"

      - name: Install dependencies and the official Electron
        run: |
          npm ci
          npx --no install-electron

      - name: Install system packages and let Electron's sandbox start
        if: runner.os == 'Linux'
        run: |
          sudo "$(command -v node)" scripts/system-packages.mjs
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0

      - name: Install actionlint, with which the lint step checks this file
        if: runner.os == 'Linux'
        run: |
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
          echo "$(go env GOPATH)/bin" >> "$GITHUB_PATH"

      - run: npm test

      - run: npm run test:package

      # Only a release sees the secrets. One that is not set arrives empty, and the installers go unsigned.
      - name: Package
        run: npm run package -- ${{ matrix.targets }}
        env:
          WIN_CSC_LINK: ${{ env.RELEASING == 'true' && runner.os == 'Windows' && secrets.WIN_CSC_LINK || '' }}
          WIN_CSC_KEY_PASSWORD: ${{ env.RELEASING == 'true' && runner.os == 'Windows' && secrets.WIN_CSC_KEY_PASSWORD || '' }}
          CSC_LINK: ${{ env.RELEASING == 'true' && runner.os == 'macOS' && secrets.MAC_CSC_LINK || '' }}
          CSC_KEY_PASSWORD: ${{ env.RELEASING == 'true' && runner.os == 'macOS' && secrets.MAC_CSC_KEY_PASSWORD || '' }}
          APPLE_ID: ${{ env.RELEASING == 'true' && runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ env.RELEASING == 'true' && runner.os == 'macOS' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ env.RELEASING == 'true' && runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}

      - uses: actions/upload-artifact@v7
        with:
          name: installers-${{ runner.os }}
          if-no-files-found: error
          compression-level: 0
          path: |
            dist/*.exe
            dist/*.dmg
            dist/*.deb
            dist/*.AppImage

      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          if-no-files-found: ignore
          path: test-results

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: installers-*
          merge-multiple: true

      - name: Publish the installers and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sums=$(sha256sum -- *)
          echo "$sums" > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*
