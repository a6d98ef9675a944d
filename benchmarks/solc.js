#!/usr/bin/env node
// The npm compiler behind as much of the `solc` command as forge and stock Slither use, for solc 0.8 and 0.4.
// SOLC_VERSION picks the release, and NODE_PATH is where the package `solc-VERSION` is.
"use strict";
const { readFileSync } = require("fs");

const release = process.env.SOLC_VERSION;
const old = release.startsWith("0.4.");
const words = process.argv.slice(2);

function compile(request) {
  const load = (name) => ({ contents: readFileSync(name, "utf8") });
  const solc = require(`solc-${release}`);
  return old ? solc.compileStandardWrapper(request, load) : solc.compile(request, { import: load });
}

// The package's wrapper copies its input onto the compiler's stack, which a project of some megabytes overflows.
function compileProject(request) {
  const compiler = require(`solc-${release}/soljson.js`);
  const size = Buffer.byteLength(request) + 1;
  const address = compiler._solidity_alloc(size);
  compiler.stringToUTF8(request, address, size);
  return compiler.UTF8ToString(compiler._solidity_compile(address, 0, 0));
}

function combinedJson(file) {
  const code = ["bytecode", "deployedBytecode"].flatMap((kind) => [`evm.${kind}.object`, `evm.${kind}.sourceMap`]);
  const settings = {
    remappings: words.filter((word) => word.includes("=")),
    outputSelection: { "*": { "": ["ast"], "*": ["abi", "devdoc", "userdoc", "evm.methodIdentifiers", ...code] } },
  };
  const sources = { [file]: { content: readFileSync(file, "utf8") } };
  const output = JSON.parse(compile(JSON.stringify({ language: "Solidity", sources, settings })));
  const failure = output.errors?.find((error) => error.severity === "error");
  if (failure) throw new Error(failure.formattedMessage);

  const combined = { version: release, sourceList: [], sources: {}, contracts: {} };
  for (const [unit, { id, ast }] of Object.entries(output.sources)) {
    combined.sourceList[id] = unit;
    combined.sources[unit] = { AST: ast };
    for (const [name, { evm, ...documents }] of Object.entries(output.contracts?.[unit] ?? {})) {
      if (old) for (const key in documents) documents[key] = JSON.stringify(documents[key]);
      combined.contracts[`${unit}:${name}`] = {
        ...documents,
        hashes: evm.methodIdentifiers,
        bin: evm.bytecode.object,
        srcmap: evm.bytecode.sourceMap,
        "bin-runtime": evm.deployedBytecode.object,
        "srcmap-runtime": evm.deployedBytecode.sourceMap,
      };
    }
  }
  return JSON.stringify(combined);
}

let answer;
if (words.includes("--version")) answer = `solc\nVersion: ${release}+commit.00000000.Emscripten.clang\n`;
else if (words.includes("--standard-json")) answer = compileProject(readFileSync(0, "utf8"));
else answer = combinedJson(words.find((word) => word.endsWith(".sol")));
process.stdout.write(answer, () => process.exit(0));
