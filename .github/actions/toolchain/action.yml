name: Toolchain
description: The Rust that the project is tested with. The runner has Node, and the scripts install the rest.

runs:
  using: composite
  steps:
    # Pinned, so that a new lint or a larger build cannot stop a fork's deployment.
    - run: |
        rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt
        rustup default 1.95.0
      shell: bash
