# A tag such as v0.1.0 builds, tests and packs the program on each system, and drafts a release with the packages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  # Every package gets the same font files, so that documents look the same.
  fonts:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: |
          apt-get update
          apt-get install -y --no-install-recommends fonts-inter fonts-dejavu-core
          mkdir -p fonts/licences
          cp /usr/share/fonts/opentype/inter/Inter-*.otf /usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf fonts
          cp /usr/share/doc/fonts-inter/copyright fonts/licences/Inter.txt
          cp /usr/share/doc/fonts-dejavu-core/copyright fonts/licences/DejaVu.txt
          for name in GPL-2 GPL-3 LGPL-3; do cp "/usr/share/common-licenses/$name" "fonts/licences/$name.txt"; done
      - uses: actions/upload-artifact@v4
        with: {name: fonts, path: fonts}

  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ./run test
      - name: Pack
        run: |
          apt-get install -y --no-install-recommends dpkg-dev file
          cpack --config build/CPackConfig.cmake -B packages
      - name: Install and use the package
        run: |
          apt-get install -y ./packages/*.deb
          cd / && fabric-planner brief --gpus 256 -o brief.pdf
      - uses: actions/upload-artifact@v4
        with: {name: package-linux, path: packages/*.deb, if-no-files-found: error}

  windows:
    needs: fonts
    runs-on: windows-2022
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: {name: fonts, path: fonts}
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: >-
            gcc:p cmake:p ninja:p nsis:p qt6-base:p qt6-charts:p qt6-svg:p qt6-tools:p qt6-translations:p
            boost:p cli11:p libzip:p libxlsxwriter:p poppler:p yaml-cpp:p
      - name: Install LibreOffice, with which a test recalculates a workbook
        shell: pwsh
        run: choco install libreoffice-fresh --no-progress -y
      - name: Build
        run: |
          cp -r "$MINGW_PREFIX"/share/licenses/* fonts/licences
          cmake --preset release -DPLANNER_FONTS="$PWD/fonts" -DPLANNER_LICENCES="$PWD/fonts/licences"
          cmake --build --preset release
      - name: Test
        run: PATH="$PATH:/c/Program Files/LibreOffice/program" ctest --preset release
      - name: Pack
        run: cpack --config build/CPackConfig.cmake -B packages
      # Outside MSYS2, a library that the package lacks is not found elsewhere.
      - name: Install, use and uninstall the package
        shell: pwsh
        run: |
          Start-Process -Wait (Get-Item packages/*.exe) /S
          $folder = "$env:LOCALAPPDATA\Programs\Fabric Planner"
          & "$folder\fabric-planner.exe" simulate --gpus 256 --save "$env:TEMP\Zoë.fabric"
          if ($LASTEXITCODE) { throw "It cannot save a project." }
          & "$folder\fabric-planner.exe" brief --project "$env:TEMP\Zoë.fabric" -o "$env:TEMP\brief.pdf"
          if ($LASTEXITCODE) { throw "It cannot write a document." }
          Start-Process -Wait "$folder\Uninstall.exe" /S
          if (Test-Path $folder) { throw "Files are left." }
      - uses: actions/upload-artifact@v4
        with:
          name: package-windows
          path: |
            packages/*.exe
            packages/*.zip
          if-no-files-found: error

  macos:
    needs: fonts
    runs-on: macos-14
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: {name: fonts, path: fonts}
      - name: Install the libraries, and collect their licences
        run: |
          libraries=(qt boost cli11 libzip libxlsxwriter poppler yaml-cpp)
          brew install ninja "${libraries[@]}"
          brew install --cask libreoffice
          for name in "${libraries[@]}" $(brew deps --union "${libraries[@]}"); do
            mkdir -p "fonts/licences/$name"
            find "$(brew --prefix "$name")/" -maxdepth 1 \( -iname 'licen*' -o -iname 'copying*' \) \
              -exec cp -R {} "fonts/licences/$name" \;
          done
      - name: Build
        run: |
          cmake --preset release -DCMAKE_PREFIX_PATH="$(brew --prefix)" \
            -DPLANNER_FONTS="$PWD/fonts" -DPLANNER_LICENCES="$PWD/fonts/licences"
          cmake --build --preset release
      - run: ctest --preset release
      - name: Pack
        run: cpack --config build/CPackConfig.cmake -B packages
      - name: Use the package
        run: |
          yes | hdiutil attach packages/*.dmg -mountpoint /Volumes/planner >/dev/null
          /Volumes/planner/fabric-planner.app/Contents/MacOS/fabric-planner brief --gpus 256 -o brief.pdf
      - uses: actions/upload-artifact@v4
        with: {name: package-macos, path: packages/*.dmg, if-no-files-found: error}

  # One system's failure does not hold back the packages of the others.
  release:
    needs: [linux, windows, macos]
    if: ${{ !cancelled() && contains(needs.*.result, 'success') }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: {pattern: package-*, path: packages, merge-multiple: true}
      - run: gh release create "$GITHUB_REF_NAME" packages/* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
