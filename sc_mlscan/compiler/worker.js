// Runs an npm build of solc: `node worker.js FOLDER [ALIAS VERSION]`. Reads standard-JSON inputs from stdin
// until it closes, and answers each on stdout. A message is a 4-byte little-endian length and that many bytes.
"use strict";
const fs = require("fs");
const load = require("./load.js");

const [folder, alias, version] = process.argv.slice(2);
const LONG_JOB_BYTES = 50_000;

// Makes VERSION accept a pragma for ALIAS. Both are the same length, so every offset holds.
function underAlias(compile) {
  const pragma = new RegExp(`(pragma\\s+solidity[\\s=]*)${alias}\\b`, "g");
  const literals = (number) => JSON.stringify(number.split(/(?=\.\d+$)/)).slice(1);
  return (input, answer) =>
    compile(Buffer.from(input.toString().replace(pragma, (_, start) => start + version)), (output) =>
      answer(Buffer.from(output.toString().replaceAll(literals(version), literals(alias)))),
    );
}

// A busy compiler does not notice its input closing, so a thread watches for the parent's death.
function dieWithParent() {
  const { Worker } = require("worker_threads");
  const watch = `setInterval(() => {
    try { if (process.ppid === ${parent}) return process.kill(${parent}, 0); } catch {}
    process.kill(process.pid, "SIGKILL");
  }, 250)`;
  return new Worker(watch, { eval: true, stdout: true, stderr: true });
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

function write(message) {
  const header = Buffer.allocUnsafe(4);
  header.writeUInt32LE(message.length);
  for (const bytes of [header, message])
    for (let done = 0; done < bytes.length; ) done += fs.writeSync(1, bytes, done);
}

const parent = process.ppid;
let watcher;
try {
  const solc = load(folder);
  const compile = alias ? underAlias(solc.compile) : solc.compile;
  for (;;) {
    const input = read(read(4).readUInt32LE());
    if (input.length > LONG_JOB_BYTES || input.includes('"viaIR"')) watcher ??= dieWithParent();
    compile(input, write);
  }
} catch (error) {
  fs.writeSync(2, String(error).slice(0, 200)); // Node would print the whole of soljson.js
  process.exit(1);
}
