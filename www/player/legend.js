import { h } from '../dom.js';

/**
 * An item for each of `Stage.legend`'s entries.
 * @param {[role: string, label: string, colors: number[][]][]} entries
 */
export function legendItems(entries) {
  return entries.map(([role, label, colors]) => {
    const swatch = h('i', { class: role });
    swatch.style.background = `linear-gradient(90deg, ${colors.map((color) => `rgb(${color})`)})`;
    return h('li', {}, swatch, label);
  });
}
