import { playerOptions } from '../../pkg/catalog.js';
import { wasm } from '../core.js';
import { camelCase, kebabCase } from '../spelling.js';

export const optionAttributes = playerOptions.map(kebabCase);

/**
 * A misspelt option counts, so that it gets an error; `class`, `style` and the like do not.
 * @param {string} name
 */
export function isOptionAttribute(name) {
  if (optionAttributes.includes(name)) return true;
  if (name in HTMLElement.prototype) return false;
  try {
    return wasm().resemblesOption(camelCase(name));
  } catch {
    // The element itself reports that WebAssembly is blocked.
    return false;
  }
}

/** @param {Element} element */
export function optionsOf(element) {
  const options = Array.from(element.attributes).filter(({ name }) => isOptionAttribute(name));
  return Object.fromEntries(options.map(({ name, value }) => [camelCase(name), value]));
}
