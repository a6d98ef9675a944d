"""Behaves as a native solc 0.8.28 does on the command line, with the npm build behind it."""

import json
import os
import sys

if "--version" in sys.argv:
    print("solc, the solidity compiler commandline interface\nVersion: 0.8.28+commit.7893614a.Linux.g++")
else:
    from sc_mlscan.compiler.solc import Solc

    os.environ.update(SC_MLSCAN_SOLC_SOURCE="npm", SC_MLSCAN_SOLC_DIR=sys.argv[1])
    with Solc("0.8.28") as solc:
        print(json.dumps(solc.compile(json.load(sys.stdin))))
