// Loads the compiler in a folder that unpack.js has prepared, with none of solc-js's wrapper.
"use strict";
const fs = require("fs");
const path = require("path");
const vm = require("vm");

// Most of the compiler never runs, and optimising the rest early costs more time than it saves.
require("v8").setFlagsFromString("--wasm-lazy-validation --wasm-tiering-budget=200000000");

// Every C++ call that may throw goes through JavaScript and looks its target up, which V8 does slowly.
// Nothing changes the table after start-up, so the answers can be kept.
function keepLookups(table) {
  const [get, entries] = [table.get.bind(table), new Array(table.length)];
  table.get = (index) => (entries[index] ??= get(index));
}

module.exports = function load(folder) {
  const optional = (name) => fs.existsSync(path.join(folder, name)) && fs.readFileSync(path.join(folder, name));
  const source = fs.readFileSync(path.join(folder, "soljson.js"), "utf8");
  const script = new vm.Script(
    `(function (Module, require, module, __dirname) {${source}
      ;return [() => HEAPU8, typeof wasmTable === "object" && wasmTable]})`,
    { cachedData: optional("soljson.cache") || undefined }, // V8 ignores one from another version
  );
  const solc = { print() {}, printErr() {}, wasmBinary: optional("soljson.wasm") };
  const [heap, table] = script.runInThisContext()(solc, require, {}, folder);
  process.removeAllListeners("uncaughtException");
  if (table) keepLookups(table);
  const entry = solc._solidity_compile || solc._compileStandard;

  function compile(input, answer) {
    const pointer = (solc._solidity_alloc || solc._malloc)(input.length + 1) >>> 0;
    heap().set(input, pointer);
    heap()[pointer + input.length] = 0;
    const start = entry(pointer, 0, 0) >>> 0; // no import callback: the compiler reads no file
    const memory = Buffer.from(heap().buffer, start);
    answer(memory.subarray(0, memory.indexOf(0)));
    if (solc._solidity_reset) solc._solidity_reset();
    else solc._free(pointer);
  }
  return { compile, script };
};
