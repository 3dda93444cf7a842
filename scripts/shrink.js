// Makes the embed's wasm as small as it goes, by dropping what it would say about a bug.

/** Rust's ways of reporting one. */
const PANICS =
  /panicking|panic_|slice_error_fail|slice_index_fail|len_mismatch_fail|unwrap_failed|expect_failed|handle_error|capacity_overflow|handle_alloc_error|Debug|PadAdapter/;

/**
 * Zeroes the source locations in a segment of memory: a file name's address and length, then a
 * line and a column.
 * @param {Buffer} data
 * @param {number} address
 */
function eraseLocations(data, address) {
  const before = Buffer.from(data);
  for (let at = -address & 3; at + 16 <= data.length; at += 4) {
    const [first, length] = [before.readUInt32LE(at) - address, before.readUInt32LE(at + 4)];
    if (
      first >= 0 &&
      length < 200 &&
      /^[\w/.+-]+\.rs$/.test(before.toString('latin1', first, first + length))
    ) {
      data.fill(0, at, at + 16).fill(0, first, first + length);
    }
  }
}

/**
 * Replaces each panic with a bare trap. The checks that lead there stay.
 * @param {Buffer} wasm With its function names.
 */
export async function shrink(wasm) {
  const binaryen = /** @type {any} */ ((await import('binaryen')).default);
  const original = binaryen.readBinary(wasm);
  const constants = original.getDataSegmentInfo(original.getDataSegment('.rodata'));
  const first = wasm.indexOf(Buffer.from(constants.data));
  eraseLocations(wasm.subarray(first, first + constants.data.byteLength), constants.offset);

  const module = binaryen.readBinary(wasm);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const each = module.getFunctionByIndex(index);
    const { name, body } = binaryen.getFunctionInfo(each);
    if (body && PANICS.test(name)) binaryen.Function.setBody(each, module.unreachable());
  }
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setLowMemoryUnused(true);
  module.optimize();
  module.runPasses(['flatten', 'rereloop', 'strip-producers', 'strip-target-features']);
  module.optimize();
  module.optimize();
  return /** @type {Uint8Array} */ (module.emitBinary());
}
