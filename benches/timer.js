// Times contenders in turns, so that the machine's moods fall on all alike.

const ROUNDS = 5;
const TURN_MS = 40;
/** A contender slower than this gets one turn. */
const SLOW_MS = 1500;

function turn({ run, check, prepare = () => {} }) {
  let [calls, elapsed, result] = [0, 0];
  for (let batch = 1; elapsed < TURN_MS; batch *= 2) {
    const inputs = Array.from({ length: batch }, (_, index) => prepare(calls + index));
    const started = performance.now();
    for (let index = 0; index < batch; index++) result = run(inputs[index], calls + index);
    elapsed += performance.now() - started;
    calls += batch;
  }
  if (!check(result)) throw new Error(`A wrong result from: ${run}`);
  return elapsed / calls;
}

/**
 * Each contender's best time for one call, in milliseconds. A contender has `run(input, n)`,
 * `check(result)` and, for input that is not timed, `prepare(n)`.
 */
export function race(...contenders) {
  const best = contenders.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    contenders.forEach((contender, index) => {
      if (round === 0 || best[index] < SLOW_MS)
        best[index] = Math.min(best[index], turn(contender));
    });
  }
  return best;
}

const number = (value) => Number(value.toPrecision(3)).toLocaleString('en');

export function duration(ms) {
  if (ms < 1) return `${number(ms * 1000)} µs`;
  return ms < 1000 ? `${number(ms)} ms` : `${number(ms / 1000)} s`;
}

export const times = (ratio) => `${number(ratio)}×`;

export function row(work, result, target = '', isMet = true) {
  console.log(`| ${work} | ${result} | ${target}${isMet ? '' : ' **missed**'} |`);
}
