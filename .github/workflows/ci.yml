name: Test and build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: All checks
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Tests
        if: runner.os != 'Linux'
        run: python scripts/run.py --test
      - name: Build the folder
        run: python scripts/build_app.py
      - name: Print with the built program
        shell: bash
        run: dist/scc-companion/scc-companion print kit -o kit.pdf
      - name: Play the built program
        if: runner.os == 'Linux'
        run: .venv/bin/python -m scripts.game_night dist/scc-companion/scc-companion
      # An artifact loses links and the right to execute, and a tar file keeps them.
      - name: Pack
        run: tar -czf scc-companion-${{ runner.os }}.tar.gz -C dist .
      - uses: actions/upload-artifact@v4
        with:
          name: scc-companion-${{ runner.os }}
          path: scc-companion-${{ runner.os }}.tar.gz
