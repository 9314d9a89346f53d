// Runs one WASM module off the main thread and answers its calls in order.
import "../wasm/wasm_exec.js";

async function start() {
  const response = await fetch(WASM_FILE);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const go = new Go();
  // Not instantiateStreaming, which refuses a module served with the wrong type.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), go.importObject);
  go.run(instance);
}

const started = start();
started.catch(() => {}); // each call reports the failure

self.onmessage = async ({ data: { id, name, args } }) => {
  try {
    await started;
    self.postMessage({ id, result: engineCall(name, args) });
  } catch {
    self.postMessage({ id, broken: true });
  }
};
