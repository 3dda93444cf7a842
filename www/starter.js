import { inflateSync } from 'fflate';

/**
 * Starts an inlined wasm on first use.
 * @template {{ initSync(source: { module: any }): unknown }} Bindings
 * @param {Bindings} bindings
 * @param {{ deflated: string, size: number }} bytes
 */
export function starter(bindings, bytes) {
  let isStarted = false;

  /** @param {WebAssembly.Module | Uint8Array} module */
  function startWith(module) {
    if (!isStarted) bindings.initSync({ module });
    isStarted = true;
  }

  function wasm() {
    if (isStarted) return bindings;
    const text = atob(bytes.deflated);
    const deflated = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) deflated[index] = text.charCodeAt(index);
    try {
      startWith(inflateSync(deflated, { out: new Uint8Array(bytes.size) }));
    } catch (cause) {
      const help = "A Content Security Policy needs 'wasm-unsafe-eval' in script-src.";
      throw new Error(`WebAssembly is blocked or missing here. ${help}`, { cause });
    }
    return bindings;
  }

  return { wasm, startWith };
}
