/**
 * An object's entries as one string of fields that each end in a NUL: a name, then a letter for
 * the value's type with its text. Reading them one by one from wasm takes three times as long.
 * A long or unusual value is left for the wasm to fetch.
 * @param {Record<string, unknown>} object
 */
export function flatten(object) {
  let flat = '';
  for (const name of Object.keys(object)) {
    const value = object[name];
    if (value === undefined) continue;
    flat += name.includes('\0') ? '?' : name;
    if (typeof value === 'string' && value.length < 1000 && !value.includes('\0'))
      flat += `\0t${value}\0`;
    else if (Number.isSafeInteger(value)) flat += `\0n${value}\0`;
    else flat += '\0?\0';
  }
  return flat;
}
