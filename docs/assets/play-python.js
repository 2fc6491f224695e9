// Calls functions of the alignbook package from a page. Nothing is loaded before the first call.
//
//   const python = new Python();
//   await python.call("alignbook.probability:normalise", [[1, 3]]);  // [0.25, 0.75]

const LOADING_SECONDS = 180;

export class TimeLimit extends Error {}

export class Python {
  #worker = null;
  #queue = Promise.resolve();

  // Arguments and result are JSON data. Calls run one at a time, in order; the clock starts when
  // this one does. After any failure the worker is replaced, so the next call starts afresh.
  call(name, args = [], seconds = 20) {
    const result = this.#queue.then(() => this.#run({ name, json: JSON.stringify(args) }, seconds));
    this.#queue = result.catch(() => this.stop());
    return result;
  }

  // Forget everything that earlier calls imported or changed. Use it between calls.
  stop() {
    this.#worker?.terminate();
    this.#worker = null;
  }

  async #run(message, seconds) {
    if (!this.#worker) {
      this.#worker = new Worker(new URL("play-worker.js", import.meta.url), { type: "module" });
      await this.#ask({}, LOADING_SECONDS);
    }
    return this.#ask(message, seconds);
  }

  #ask(message, seconds) {
    let timer;
    return new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new TimeLimit(`stopped after ${seconds} s`)), 1000 * seconds);
      this.#worker.onmessage = ({ data }) =>
        "error" in data ? reject(new Error(data.error)) : resolve(data.value);
      this.#worker.onerror = (event) => reject(new Error(event.message ?? "the worker failed"));
      this.#worker.postMessage(message);
    }).finally(() => clearTimeout(timer));
  }
}
