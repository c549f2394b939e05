# A tag such as v1.1.0 builds every download, and attaches them to a draft release.
name: Release
on:
  push:
    tags: ['v*']
  workflow_dispatch: # builds them, and releases nothing
permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: scripts/packages play ci
      - name: Build the .deb and the tarball
        run: |
          scripts/play --version
          cpack --config build-play/CPackConfig.cmake -B downloads
          rm -r downloads/_CPack_Packages
      - name: Build the Windows zip
        run: scripts/windows && cp build-windows/*.zip downloads
      - name: Build the site
        run: scripts/web build && tar -czf downloads/coindash-site.tar.gz -C build-web site
      - uses: actions/upload-artifact@v4
        with: {name: downloads-debian, path: downloads, if-no-files-found: error}
      - name: Pass the font on to macOS, where its package has no licence with it
        run: mkdir font && cp /usr/share/doc/fonts-play/copyright build-play/assets/font.ttf font
      - uses: actions/upload-artifact@v4
        with: {name: font, path: font, if-no-files-found: error}

  macos:
    needs: debian
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: {name: font, path: font}
      - run: scripts/packages play
      - name: Build the app bundle
        run: |
          cmake -S . -B build -G Ninja -DBUILD_TESTING=OFF \
            -DCOINDASH_FONT="$PWD/font/font.ttf" -DCOINDASH_FONT_LICENCE="$PWD/font/copyright"
          cmake --build build
          cpack --config build/CPackConfig.cmake -B downloads
          rm -r downloads/_CPack_Packages
      - name: Draw a picture with the unpacked bundle
        run: |
          ditto -x -k downloads/*.zip unpacked
          cd unpacked/*/'Coin Dash.app'/Contents
          MacOS/coindash screenshot Resources/assets/levels/classic.dash -o "$RUNNER_TEMP/picture.png"
      - uses: actions/upload-artifact@v4
        with: {name: downloads-macos, path: downloads, if-no-files-found: error}

  release:
    if: github.ref_type == 'tag'
    needs: [debian, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: {pattern: downloads-*, path: downloads, merge-multiple: true}
      - run: gh release create "$GITHUB_REF_NAME" --draft --title "Coin Dash $GITHUB_REF_NAME" downloads/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
