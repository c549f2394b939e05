name: CI
on: [push, pull_request]
permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # The linters' verdicts differ between versions, so their system is fixed.
    container: debian:12
    timeout-minutes: 60
    steps:
      - name: Install Git, without which the checkout is not a repository
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run
