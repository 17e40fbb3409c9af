name: Test, build and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.15"]
    steps:
      - uses: actions/checkout@v7
      - run: .ci/run
        env:
          PYTHON: ${{ matrix.python }}

  program:
    strategy:
      fail-fast: false
      matrix:
        # A Linux program runs on the release that built it, and on later ones.
        system: [windows-latest, macos-latest, ubuntu-22.04]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -y -qq xvfb xdotool
      - run: python -m pip install "pip>=25.1"
      - run: python -m pip install --editable ".[gym]" --group devices
      - run: python -m pytest -n auto
      - run: python tools/build_program.py
      - run: python -m pytest tests/devices/test_program.py
      - uses: actions/upload-artifact@v7
        with:
          name: Gridcade-${{ runner.os }}
          path: dist/Gridcade-*

  site:
    if: github.ref == 'refs/heads/main'
    needs: [linux, program]
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install .
      - run: gridcade web --export build/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site
      - id: deployment
        uses: actions/deploy-pages@v5
