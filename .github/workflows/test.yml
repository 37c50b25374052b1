name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - name: Let Chromium and the tests make namespaces
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      # With CI set, a test fails where it would skip. Games written by others are not in this repository.
      - run: env --unset CI npm test
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: test-results
