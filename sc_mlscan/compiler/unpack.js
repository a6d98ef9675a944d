// Run once, in the folder of a fresh soljson.js, to do the part of its start-up that is the same every time.
"use strict";
const fs = require("fs");
const load = require("./load.js");

const source = fs.readFileSync("soljson.js", "utf8");

// Newer releases embed the compiler as encoded WebAssembly. Catch it once decoded, and cut it from the script.
WebAssembly.Module = function (binary) {
  fs.writeFileSync("soljson.wasm", binary);
  const decoder = source.search(/Module\[.wasmBinary.\] = \(function/);
  const encoded = source.search(/[\w+/]{10000}/);
  const end = source.indexOf('"', encoded);
  const [cut, resume] = decoder < 0 ? [encoded, end] : [decoder, source.indexOf(";", end) + 1];
  fs.writeFileSync("soljson.js", source.slice(0, cut) + source.slice(resume));
  process.exit(0);
};
const { compile, script } = load(".");

// Older ones are megabytes of JavaScript. Keep V8's bytecode for the functions that a compilation runs.
const content = `contract A { mapping(address => uint) m; event E(uint);
  modifier g() { require(m[msg.sender] > 0); _; }
  function f(uint[] memory x) public g payable { for (uint i; i < x.length; i++) m[msg.sender] += x[i]; } }`;
const outputSelection = { "*": { "": ["ast"], "*": ["evm.deployedBytecode"] } };
const input = { language: "Solidity", sources: { a: { content } }, settings: { outputSelection } };
compile(Buffer.from(JSON.stringify(input)), () => {});
fs.writeFileSync("soljson.cache", script.createCachedData());
