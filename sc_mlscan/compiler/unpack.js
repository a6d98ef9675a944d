// Run once, in the folder of a fresh soljson.js. From 0.6 on, that file embeds the compiler as encoded
// WebAssembly, and decoding it is most of each start. This moves it out into soljson.wasm.
"use strict";
const fs = require("fs");

const source = fs.readFileSync("soljson.js", "utf8");
if (source.includes("WebAssembly.Module")) {
  WebAssembly.Module = function (binary) {
    fs.writeFileSync("soljson.wasm", binary);
    const decoder = source.indexOf('Module["wasmBinary"] = (function');
    const encoded = source.search(/[\w+/]{10000}/);
    const end = source.indexOf('"', encoded);
    const [cut, resume] = decoder < 0 ? [encoded, end] : [decoder, source.indexOf(";", end) + 1];
    fs.writeFileSync("soljson.js", source.slice(0, cut) + source.slice(resume));
    process.exit(0);
  };
  new Function("require", "module", "__dirname", source)(require, {}, ".");
}
