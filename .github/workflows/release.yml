# A tag such as v1.2.3 makes a release. A run by hand only builds, even if tests fail.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  HALLI_QT_INSTALL_PACKAGES: "1"
  HALLI_QT_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Compare the tag with the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import halli_qt; print(halli_qt.__version__)')"
      - name: Install the sound libraries
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libpulse0 libasound2t64
      - name: Test with the versions that ship
        run: python packaging/run.py test --slow
        env:
          PIP_CONSTRAINT: ${{ github.workspace }}/packaging/constraints.txt

  build:
    needs: test
    if: ${{ !cancelled() && (needs.test.result == 'success' || github.ref_type != 'tag') }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # A build runs only on a glibc as new as its own, and old images outlive old runners.
          - { os: ubuntu-24.04, system: linux, container: "ubuntu:22.04" }
          - { os: windows-2022, system: windows }
          - { os: macos-15, system: macos }
          - { os: macos-15-intel, system: macos }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      SIGNING: ${{ secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - name: Prepare the container
        if: matrix.container
        run: |
          export DEBIAN_FRONTEND=noninteractive
          apt-get update
          # Ubuntu's own Python is too old, but brings the libraries that any Python needs.
          apt-get install -y --no-install-recommends ca-certificates git lsb-release python3
          # In the usual tool cache, setup-python would find the runner's, made for a newer glibc.
          mkdir /opt/tools
          echo AGENT_TOOLSDIRECTORY=/opt/tools >>"$GITHUB_ENV"
          echo DEBIAN_FRONTEND=noninteractive >>"$GITHUB_ENV"

      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Install NSIS
        if: matrix.system == 'windows'
        run: choco install nsis --yes --no-progress

      - name: Import the signing certificate
        if: matrix.system == 'macos' && env.SIGNING == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          cd "$RUNNER_TEMP"
          keychain=$PWD/signing.keychain-db
          key=$(uuidgen)
          base64 --decode <<<"$CERTIFICATE" >certificate.p12
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings -lut 3600 "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          security import certificate.p12 -P "$PASSWORD" -k "$keychain" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$key" "$keychain"
          security list-keychains -d user -s "$keychain"
          rm certificate.p12

      - name: Build
        if: matrix.system != 'macos'
        run: python packaging/build.py ${{ matrix.system }}

      - name: Build, sign and notarise
        if: matrix.system == 'macos'
        run: python packaging/build.py macos
        env:
          MACOS_SIGNING_IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
          MACOS_NOTARY_APPLE_ID: ${{ secrets.MACOS_NOTARY_APPLE_ID }}
          MACOS_NOTARY_TEAM_ID: ${{ secrets.MACOS_NOTARY_TEAM_ID }}
          MACOS_NOTARY_PASSWORD: ${{ secrets.MACOS_NOTARY_PASSWORD }}

      - name: Self-test the .deb and the .tar.gz
        if: matrix.system == 'linux'
        run: |
          apt-get install -y ./dist/*.deb
          halli-qt self-test reports/deb.json
          tar -xf dist/*.tar.gz -C "$RUNNER_TEMP"
          "$RUNNER_TEMP/halli-qt/halli-qt" self-test reports/tar.json

      - name: Self-test the setup program and the zip
        if: matrix.system == 'windows'
        shell: pwsh
        run: |
          function Invoke-Checked($program, $arguments) {
            $process = Start-Process $program $arguments -Wait -PassThru
            if ($process.ExitCode) { throw "$program ended with status $($process.ExitCode)" }
          }
          Invoke-Checked (Get-Item dist/*-setup.exe).FullName '/S'
          Invoke-Checked "$env:LOCALAPPDATA/Programs/halli-qt/halli-qt.exe" 'self-test reports/setup.json -platform windows'
          Expand-Archive (Get-Item dist/*-portable.zip).FullName $env:RUNNER_TEMP
          Invoke-Checked "$env:RUNNER_TEMP/halli-qt/halli-qt.exe" 'self-test reports/zip.json'

      - name: Self-test the .dmg
        if: matrix.system == 'macos'
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/volume" -nobrowse
          "$RUNNER_TEMP/volume/halli-qt.app/Contents/MacOS/halli-qt" self-test reports/dmg.json

      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: reports-${{ matrix.os }}
          path: reports/
      - uses: actions/upload-artifact@v6
        with:
          name: installers-${{ matrix.os }}
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: installers-*
          merge-multiple: true
      - name: Attach the installers and their checksums to the tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum halli-qt-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes halli-qt-* SHA256SUMS
