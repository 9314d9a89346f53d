import { Refusal } from "./words.js";

/** The module could not be loaded or run, as opposed to refusing a call. */
export class EngineFailure extends Refusal {
  constructor(key = typeof WebAssembly === "object" ? "engine.failed" : "engine.missing") {
    super(key);
  }
}

/** A WASM module in a worker, which starts at the first call. */
export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, {resolve: (result: any) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  #lastId = 0;
  #file;

  /** @param {string} file The worker's file, among the assets. */
  constructor(file) {
    this.#file = file;
  }

  /**
   * @param {string} name
   * @param {object} args Only its string values reach the module.
   * @returns {Promise<any>}
   */
  call(name, args) {
    return new Promise((resolve, reject) => {
      if (typeof WebAssembly !== "object") throw new EngineFailure();
      this.#worker ??= this.#start();
      this.#waiting.set(++this.#lastId, { resolve, reject });
      this.#worker.postMessage({ id: this.#lastId, name, args });
    });
  }

  /** Loads the module ahead of the first call. */
  prepare() {
    if (typeof WebAssembly === "object") this.#worker ??= this.#start();
  }

  /** Ends the calls in hand, which fail. A worker hears nothing while it searches, so it is dropped. */
  stop() {
    this.#fail();
  }

  #start() {
    const worker = new Worker(new URL(this.#file, import.meta.url));
    worker.onerror = () => this.#fail();
    worker.onmessage = ({ data }) => {
      if (data.broken) return this.#fail();
      const caller = this.#waiting.get(data.id);
      this.#waiting.delete(data.id);
      const { result } = data;
      if (result?.panic) console.error(result.panic);
      if (!result || result.panic) caller?.reject(new EngineFailure("engine.stopped"));
      else if (result.error) caller?.reject(new Refusal(result.error.key, result.error.args));
      else caller?.resolve(result);
    };
    return worker;
  }

  /** Drops the worker, so that the next call tries again. */
  #fail() {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const caller of this.#waiting.values()) caller.reject(new EngineFailure());
    this.#waiting.clear();
  }
}
