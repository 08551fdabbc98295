name: Build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages/nonet*

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-2022, triplet: x64-windows-static-md }
          - { os: macos-15, triplet: arm64-osx }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.*
          modules: qtimageformats
      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - if: runner.os == 'Windows'
        run: choco install nsis ninja --no-progress
      - run: vcpkg install boost-program-options catch2 'opencv4[core]' --triplet ${{ matrix.triplet }}
      - run: >
          cmake --preset release -DVCPKG_TARGET_TRIPLET=${{ matrix.triplet }}
          "-DCMAKE_TOOLCHAIN_FILE=$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
      - run: cmake --build --preset release
      - run: ctest --preset release
      - run: cmake --build --preset release --target package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: build/packages/nonet*

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [linux, desktop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" nonet* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
