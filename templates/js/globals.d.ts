// Hashed file names, which the generator writes into the scripts as it bundles them.
declare const LINES_WORKER: string;
declare const PATIENCE_WORKER: string;
declare const WASM_FILE: string;

// The title of the frames that embed.js makes, escaped as in an address.
declare const SITE_TITLE: string;

// What Go's loader and a running module add to a worker's global scope.
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
declare function engineCall(name: string, args: object): object;

// What the site's own script sets, before any module runs.
declare const THREEBYTHREE: import("./shell/site.js").Site;
