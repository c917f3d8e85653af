name: Build, test and package

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init # Reaps the orphans that the tests of child processes wait for.
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates bzip2
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2 # For the tools that Debian lacks.
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: .ci/run
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages/cinque*
          if-no-files-found: error

  macos:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: brew install ninja boost cli11 fmt nlohmann-json xsimd wxwidgets gettext googletest
      - run: cmake --preset release -DCINQUE_TESTS=ON -DCINQUE_PROPERTY_TESTS=OFF
      - run: cmake --build --preset release
      - run: ctest --preset release --parallel 3
      - run: cpack --config build/release/CPackConfig.cmake -B build/packages
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/packages/cinque*
          if-no-files-found: error

  windows:
    runs-on: windows-2025
    timeout-minutes: 120
    env:
      VCPKG_BINARY_SOURCES: clear;files,${{ github.workspace }}\build\vcpkg-cache,readwrite
    defaults:
      run:
        shell: cmd
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v4
        with:
          path: build/vcpkg-cache
          key: vcpkg-${{ github.run_id }}
          restore-keys: vcpkg-
      - run: choco install nsis --yes --no-progress
      - name: Build and test # In one step, because a test runs the compiler.
        run: |
          set "vswhere=%ProgramFiles(x86)%\Microsoft Visual Studio\Installer\vswhere.exe"
          for /f "usebackq delims=" %%i in (`"%vswhere%" -latest -property installationPath`) do call "%%i\VC\Auxiliary\Build\vcvars64.bat"
          set "VCPKG_ROOT=%VCPKG_INSTALLATION_ROOT%"
          cmake --preset msvc -DCINQUE_TESTS=ON && cmake --build --preset msvc && ctest --preset msvc --parallel 4
      - run: cpack --config build/msvc/CPackConfig.cmake -B build/packages
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/packages/cinque*
          if-no-files-found: error
