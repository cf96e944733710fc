# Pushing a tag such as v0.1.0 publishes the editor and ready-made binaries, for teachers with no compiler.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    strategy:
      matrix:
        include:
          # Linking the C runtime in saves installing Microsoft's redistributable.
          - name: windows
            runner: windows-latest
            target: x86_64-pc-windows-msvc
            suffix: .exe
            rustflags: -C target-feature=+crt-static
          - name: macos-apple-silicon
            runner: macos-15
            target: aarch64-apple-darwin
          - name: macos-intel
            runner: macos-15-intel
            target: x86_64-apple-darwin
          # The container's old glibc (2.31) lets the program run on more machines than the
          # runner's would. A static build could not load the system's fonts.
          - name: linux
            runner: ubuntu-latest
            container: rust:1-bullseye
            target: x86_64-unknown-linux-gnu
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.rustflags }}
      BINARY: target/${{ matrix.target }}/release/worksheet${{ matrix.suffix }}
      PACKAGE: worksheet-${{ github.ref_name }}-${{ matrix.name }}
    steps:
      # Templates are built into the binary, and must have the same bytes on every system.
      - name: Keep line endings
        run: git config --global core.autocrlf false

      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
          cargo +stable build --release --locked --bin worksheet --target "$TARGET"

      - name: Try it in an empty folder
        run: |
          BINARY=$PWD/$BINARY
          cd "$(mktemp -d)"
          test "$("$BINARY" --version)" = "worksheet ${GITHUB_REF_NAME#v}"
          "$BINARY" new x.yaml
          "$BINARY" build x.yaml
          test -s out/x-worksheet.pdf
          test -s out/x-key.pdf

      - name: Pack
        run: |
          mkdir -p dist "$PACKAGE/fonts"
          cp "$BINARY" README.md LICENSE "$PACKAGE"
          cp fonts/LICENCE-* "$PACKAGE/fonts"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/$PACKAGE.zip" "$PACKAGE"
          else
            tar -czf "dist/$PACKAGE.tar.gz" "$PACKAGE"
          fi

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist/
          if-no-files-found: error

  editor:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false

      # The name starts like the binaries', so that it is attached and gets a checksum with them.
      - name: Build
        run: |
          web/build
          mkdir dist
          cp web/dist/worksheet.html "dist/worksheet-$GITHUB_REF_NAME-editor.html"

      - uses: actions/upload-artifact@v7
        with:
          name: editor
          path: dist/
          if-no-files-found: error

  publish:
    needs: [build, editor]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true

      - name: Attach to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum worksheet-* > SHA256SUMS
          if gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" worksheet-* SHA256SUMS --clobber
          else
            gh release create "$GITHUB_REF_NAME" worksheet-* SHA256SUMS --verify-tag --generate-notes
          fi
