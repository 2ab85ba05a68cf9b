// Replays a JavaScript script. __init__.py describes the protocol.
"use strict";
const fs = require("fs");

const [script, inputs, mostOutput] = process.argv.slice(2);
const source = fs.readFileSync(script, "utf8").replace(/^#!/, "//");
let game;
try {
  game = new Function("require", "process", "console", source);
} catch (error) {
  console.error(String(error));
  process.exit(1);
}

function play(answers) {
  const printed = [];
  const stop = Symbol("stop");
  let size = 0, status, errors = "";
  const exit = (code = 0) => {
    status ??= code;
    throw stop;
  };
  const write = (data) => {
    const bytes = Buffer.from(data);
    if ((size += bytes.length) > mostOutput) exit(-1);
    printed.push(bytes);
    return bytes.length;
  };
  const files = {
    writeSync: (_, data) => write(data),
    readSync(_, buffer) {
      const count = answers.copy(buffer);
      answers = answers.subarray(count);
      return count;
    },
  };
  try {
    game(() => files, { exit, argv: process.argv.slice(5), stdout: { write } }, { log: (text) => write(`${text}\n`) });
  } catch (error) {
    if (error !== stop) [status, errors] = [1, `Traceback\n${error}`];
  }
  const parts = [Buffer.concat(printed), Buffer.from(errors)];
  const head = Buffer.alloc(12);
  [parts[0].length, parts[1].length, status ?? 0].forEach((n, at) => head.writeInt32BE(n, 4 * at));
  return Buffer.concat([head, ...parts]);
}

while (fs.readSync(0, Buffer.alloc(1))) {
  for (const answers of fs.readFileSync(inputs, "latin1").split("\xff")) {
    let record = play(Buffer.from(answers, "latin1"));
    while (record.length) record = record.subarray(fs.writeSync(1, record));
  }
}
