name: Test, build and release

on: [push, pull_request]

permissions: {}

jobs:
  test-and-build:
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Read the version, which a release's tag must name
        run: |
          version=$(python -c "import runpy; print(runpy.run_path('scc_companion/version.py')['__version__'], end='')")
          echo "VERSION=$version" >> "$GITHUB_ENV"
          if [[ $GITHUB_REF == refs/tags/v* && $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but the version is $version."
            exit 1
          fi
      - name: All checks
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Tests
        if: runner.os != 'Linux'
        run: python scripts/run.py --test
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Build
        run: |
          python scripts/build_app.py
          mkdir downloads
      - name: Print with the built program
        run: dist/scc-companion/scc-companion print kit -o kit.pdf
      - name: Play the built program
        if: runner.os == 'Linux'
        run: .venv/bin/python -m scripts.game_night dist/scc-companion/scc-companion

      - name: Take the installer
        if: runner.os == 'Windows'
        run: mv "dist/scc-companion-$VERSION-setup.exe" downloads
      - name: Make the disk image
        if: runner.os == 'macOS'
        run: |
          mkdir image
          ditto "dist/SCC Companion.app" "image/SCC Companion.app"
          ditto dist/scc-companion/licences image/licences
          ln -s /Applications image/Applications
          hdiutil create -volname "SCC Companion" -srcfolder image -format ULFO \
            "downloads/scc-companion-$VERSION-macos-$(uname -m).dmg"
      - name: Make the archive
        if: runner.os == 'Linux'
        run: tar -czf "downloads/scc-companion-$VERSION-linux-$(uname -m).tar.gz" -C dist scc-companion
      - uses: actions/upload-artifact@v4
        with:
          name: scc-companion-${{ runner.os }}
          path: downloads
          if-no-files-found: error

  # The only job that may write, so it runs none of the project's code or libraries.
  release:
    if: github.event_name == 'push' && startsWith(github.ref, 'refs/tags/v')
    needs: test-and-build
    permissions:
      contents: write
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: downloads
          merge-multiple: true
      - name: Attach the downloads to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          if gh release view "$GITHUB_REF_NAME" > /dev/null; then
            gh release upload "$GITHUB_REF_NAME" downloads/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" downloads/* --verify-tag \
              --title "SCC Companion ${GITHUB_REF_NAME#v}" --notes "CHANGELOG.md says what is new."
          fi
