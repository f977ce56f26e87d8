# Set the repository's variable REPRISE_URL to the git URL of Reprise, and REPRISE_TAG to a commit.
name: Replays
on: [push, pull_request]

jobs:
  verify:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    env:
      REPRISE_URL: ${{ vars.REPRISE_URL }}
      REPRISE_TAG: ${{ vars.REPRISE_TAG }}
    steps:
      - uses: actions/checkout@v6
      - run: sudo apt-get update && sudo apt-get install -y libjansson-dev libexpat1-dev zlib1g-dev libzstd-dev libxxhash-dev libstb-dev
      - run: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DREPRISE_FRONTEND=OFF -DREPRISE_URL="${REPRISE_URL:?set this variable of the repository}" -DREPRISE_TAG="${REPRISE_TAG:-main}"
      - run: cmake --build build --parallel 4
      - run: build/bin/starter-headless verify replays --junit found/junit.xml
      - run: build/bin/starter-headless synctest replays
      - run: build/bin/starter-headless fuzz starter --ticks 1000000 -o found
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: found
          path: found
