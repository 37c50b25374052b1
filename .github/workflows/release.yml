name: Release

on:
  push:
    tags: ['v*']
  # By hand, it makes and tests the packages and releases nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  story:
    name: Fetch the game that the packages are tested on
    runs-on: ubuntu-24.04
    container: debian:bookworm
    steps:
      - run: |
          apt-get update
          apt-get download renpy-thequestion
          dpkg-deb --extract renpy-thequestion_*.deb deb
          mkdir -p stories/renpy
          mv deb/usr/share/games/renpy/the_question stories/renpy/the-question
          # Its story, art and music, without Ren'Py's own menus.
          cd stories/renpy/the-question/game
          rm -r gui tl/None
          find . -name '*.rpy' ! -name script.rpy -delete
      - uses: actions/upload-artifact@v4
        with:
          name: stories
          path: stories
          retention-days: 1

  desktop:
    needs: story
    strategy:
      fail-fast: false
      matrix:
        # npm installs the native modules of its own machine only, so each processor has its runner.
        include:
          - { os: ubuntu-24.04, targets: tar.gz deb }
          - { os: macos-15, targets: dmg zip }
          - { os: macos-15-intel, targets: dmg zip }
          - { os: windows-2025, targets: nsis zip }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - name: Package, and sign if there is a certificate
        env:
          CSC_LINK: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
          WIN_CSC_LINK: ${{ runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE || '' }}
          WIN_CSC_KEY_PASSWORD: ${{ runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE_PASSWORD || '' }}
        run: |
          # electron-builder would take an empty value for a path.
          [ -n "$CSC_LINK" ] || unset CSC_LINK
          [ -n "$WIN_CSC_LINK" ] || unset WIN_CSC_LINK
          npm run package -- ${{ matrix.targets }}
      - uses: actions/download-artifact@v5
        with:
          name: stories
          path: ${{ runner.temp }}/stories
      - if: runner.os == 'Linux'
        name: Let Chromium make its sandbox
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run test:package
        env:
          GREENROOM_STORIES: ${{ runner.temp }}/stories
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: test-results-${{ matrix.os }}
          path: test-results
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.os }}
          path: |
            release/Greenroom-*
            !release/*.blockmap
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, desktop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Hold the tag against package.json
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - uses: actions/download-artifact@v5
        with:
          pattern: package-*
          merge-multiple: true
          path: release
      - run: npm pack --pack-destination release
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          (cd release && sha256sum -- * > ../SHA256SUMS)
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "CHANGELOG.md says what is new." release/* SHA256SUMS
