name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  publish:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm run release -- --tag "$GITHUB_REF_NAME"
      - run: gh release create "$GITHUB_REF_NAME" release/psykana.zip release/system.json --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
