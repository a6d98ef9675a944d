- id: sc-mlscan
  name: sc-mlscan
  description: Scan the staged Solidity files, and the contracts that inherit from them.
  entry: sc-mlscan --hook
  language: python
  files: \.sol$
  require_serial: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"
