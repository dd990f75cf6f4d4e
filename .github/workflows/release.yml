# A tag such as v1.2.3 publishes the program, its wheels and the site. A run by hand builds them and publishes nothing.
# docs/releasing.md gives the settings that this needs.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUST: "1.95"

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check that the tag names the version in Cargo.toml
        if: github.event_name == 'push'
        run: |
          version=$(python3 -c 'import tomllib; print(tomllib.load(open("Cargo.toml", "rb"))["package"]["version"])')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "The tag is $GITHUB_REF_NAME, but Cargo.toml says $version" >&2
            exit 1
          fi

  # Each is built on its own kind of machine, so that it can be tried there. One build gives the wheel and the archive.
  program:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux-x86_64, runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { name: linux-arm64, runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { name: macos-arm64, runner: macos-15, target: aarch64-apple-darwin }
          - { name: macos-x86_64, runner: macos-15-intel, target: x86_64-apple-darwin }
          - { name: windows-x86_64, runner: windows-2025, target: x86_64-pc-windows-msvc }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    env:
      # So that the program needs no Visual C++ runtime to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          package-manager-cache: false
      - name: Gather the licences of the packages and fonts that the program holds
        env:
          TARGET: ${{ matrix.target }}
        run: |
          node interpreter/site/licences.js "$TARGET" >LICENSE-THIRD-PARTY
          grep -q '^=== .*rhai' LICENSE-THIRD-PARTY
      - uses: PyO3/maturin-action@v1
        with:
          maturin-version: v1.17.3
          rust-toolchain: ${{ env.RUST }}
          target: ${{ matrix.target }}
          # On Linux, this builds in a container whose glibc is 2.28.
          manylinux: "2_28"
          args: --release --strip --out wheels
      - name: Install the wheel, and use it in an empty folder
        run: |
          python -m pip install --no-index --find-links wheels cardwright
          cd "$(mktemp -d)"
          cardwright play phylogenome --seats random,random --seed 1 --save game.yaml
          cardwright replay game.yaml
          cardwright test hearts
          cardwright print phylogenome -o cards.pdf
          cardwright new pond
          cardwright test pond
      - name: Pack the program that the wheel holds
        env:
          ARCHIVE: archives/cardwright-${{ matrix.name }}
        run: |
          mkdir archives cardwright
          python -m zipfile --extract wheels/*.whl unpacked
          cp unpacked/*.data/scripts/cardwright* LICENSE-* cardwright
          if [ "$RUNNER_OS" = Windows ]; then
            python -m zipfile --create "$ARCHIVE.zip" cardwright
          else
            chmod +x cardwright/cardwright
            tar -czf "$ARCHIVE.tar.gz" cardwright
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: wheel-${{ matrix.name }}
          path: wheels
          if-no-files-found: error
      - uses: actions/upload-artifact@v6
        with:
          name: archive-${{ matrix.name }}
          path: archives
          if-no-files-found: error

  site:
    needs: version
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          package-manager-cache: false
      - name: Install Rust for WebAssembly
        run: |
          rustup toolchain install "$RUST" --profile minimal --target wasm32-unknown-unknown
          rustup default "$RUST"
      - run: .ci/site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site

  # Nothing is published unless everything was built.
  publish-files:
    if: github.event_name == 'push'
    needs: [program, site]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: "{archive,wheel}-*"
          merge-multiple: true
          path: files
      - name: Make the release
        working-directory: files
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum cardwright-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes cardwright-* SHA256SUMS

  publish-site:
    needs: publish-files
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4

  publish-wheels:
    if: vars.PUBLISH_TO_PYPI == 'true'
    needs: publish-files
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
    environment: pypi
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: wheel-*
          merge-multiple: true
          path: dist
      - uses: pypa/gh-action-pypi-publish@release/v1
