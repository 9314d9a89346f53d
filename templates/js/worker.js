// Runs one WASM module off the main thread and answers its calls in order.
import "../wasm/wasm_exec.js";

async function compile() {
  const response = await fetch(WASM_FILE);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  // Not compileStreaming, which refuses a module served with the wrong type.
  return WebAssembly.compile(await response.arrayBuffer());
}

// Kept, so that the module can start again even when the host has lost its file.
const compiled = compile();

async function start() {
  const go = new Go();
  go.run(await WebAssembly.instantiate(await compiled, go.importObject));
}

/** The result of a call, or nothing if it ended the module. @param {string} name @param {object} args */
function attempt(name, args) {
  try {
    return engineCall(name, args);
  } catch {
    return undefined;
  }
}

/** @param {{id: number, name: string, args: object}} call */
async function answer({ id, name, args }) {
  const result = attempt(name, args);
  self.postMessage({ id, result });
  if (!result) await start();
}

let turn = start();
turn.catch(() => self.postMessage({ broken: true }));

self.onmessage = ({ data }) => {
  turn = turn.then(() => answer(data));
  turn.catch(() => self.postMessage({ broken: true }));
};
