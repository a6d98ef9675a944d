// Runs an npm build of solc: `node worker.js FOLDER`. Reads standard-JSON inputs from stdin until it
// closes, and answers each on stdout. Every message is a 4-byte little-endian length and that many bytes.
"use strict";
const fs = require("fs");
const path = require("path");
const vm = require("vm");

function load(folder) {
  const source = fs.readFileSync(path.join(folder, "soljson.js"), "utf8");
  const solc = { print() {}, printErr() {} };
  const run = vm.runInThisContext(
    `(function (Module, require, module, __dirname) {${source}\n;return () => HEAPU8})`,
  );
  const heap = run(solc, require, {}, folder);
  process.removeAllListeners("uncaughtException");
  return { solc, heap };
}

function read(length) {
  const bytes = Buffer.allocUnsafe(length);
  for (let done = 0; done < length; ) {
    const count = fs.readSync(0, bytes, done, length - done);
    if (count === 0) process.exit(0);
    done += count;
  }
  return bytes;
}

function write(bytes) {
  for (let done = 0; done < bytes.length; ) done += fs.writeSync(1, bytes, done);
}

const { solc, heap } = load(process.argv[2]);
const compile = solc._solidity_compile || solc._compileStandard;
for (;;) {
  const input = read(read(4).readUInt32LE());
  const pointer = (solc._solidity_alloc || solc._malloc)(input.length + 1);
  heap().set(input, pointer);
  heap()[pointer + input.length] = 0;
  const start = compile(pointer, 0, 0) >>> 0; // no import callback: the compiler reads no file
  const memory = Buffer.from(heap().buffer);
  const output = memory.subarray(start, memory.indexOf(0, start));
  const header = Buffer.allocUnsafe(4);
  header.writeUInt32LE(output.length);
  write(header);
  write(output);
  if (solc._solidity_reset) solc._solidity_reset();
  else solc._free(pointer);
}
