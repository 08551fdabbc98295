name: Build

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: NONET_CMAKE_ARGS="-DNONET_HOMEPAGE=$HOMEPAGE" .ci/run
      - run: scripts/package
      - uses: actions/upload-artifact@v7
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
          - { os: macos-15-intel, triplet: x64-osx }
    runs-on: ${{ matrix.os }}
    env:
      # For the libraries that vcpkg builds; CMakeLists.txt names the same.
      MACOSX_DEPLOYMENT_TARGET: '12.0'
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: jurplel/install-qt-action@v4
        with:
          # Before 6.9.2, Qt links to a framework that Xcode 26 has dropped.
          version: 6.9.3
          modules: qtimageformats
          # For the third-party notices.
          source: true
          src-archives: qtbase qtimageformats
      - run: test -d "$QT_ROOT_DIR/../Src/qtbase/LICENSES"
      - if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $studio = vswhere -latest -property installationPath
          & "$studio/Common7/Tools/Launch-VsDevShell.ps1" -Arch amd64 -HostArch amd64 -SkipAutomaticLocation
          foreach ($name in 'PATH', 'INCLUDE', 'LIB', 'LIBPATH') {
            "$name=$([Environment]::GetEnvironmentVariable($name))" >> $env:GITHUB_ENV
          }
      - if: runner.os == 'Windows'
        run: choco install nsis ninja --no-progress
      - run: vcpkg install boost-program-options catch2 'opencv4[core]' --triplet ${{ matrix.triplet }}
      - run: >
          cmake --preset release -DCMAKE_UNITY_BUILD=ON "-DNONET_HOMEPAGE=$HOMEPAGE"
          -DVCPKG_TARGET_TRIPLET=${{ matrix.triplet }}
          "-DCMAKE_TOOLCHAIN_FILE=$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
      - run: cmake --build --preset release
      - run: ctest --preset release
      - run: cmake --build --preset release --target package
      - uses: actions/upload-artifact@v7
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
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" nonet* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
