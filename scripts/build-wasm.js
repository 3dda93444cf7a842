// Compiles the crate and turns the result into JavaScript modules in pkg/.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { filesIn, root, run, say } from './run.js';
import { shrink } from './shrink.js';

function hashOfSources() {
  const hash = createHash('sha256');
  for (const file of [
    'Cargo.toml',
    'Cargo.lock',
    'scripts/build-wasm.js',
    'scripts/shrink.js',
    ...filesIn('src'),
  ]) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

function sourceFolders() {
  const registries = join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'registry/src');
  const crates = existsSync(registries) ? readdirSync(registries) : [];
  return [homedir(), ...crates.map((registry) => join(registries, registry))];
}

/**
 * @param {string} name
 * @param {string} features
 * @param {string} optimization
 */
async function compile(name, features, optimization) {
  say(`Compiling the ${name} wasm`);
  const folder = join(root, 'pkg', name);
  const flags = ['--target', 'web', '--mode', 'no-install', '--no-pack'];
  if (name === 'embed') flags.push('--no-opt');
  const out = ['--out-dir', `pkg/${name}`, '--out-name', 'bindings'];
  run('wasm-pack', ['build', ...flags, ...out, '--', '--locked', '--features', features], {
    env: {
      CARGO_PROFILE_RELEASE_OPT_LEVEL: optimization,
      // Panic messages would otherwise carry the builder's folders.
      CARGO_ENCODED_RUSTFLAGS: sourceFolders()
        .map((source) => `--remap-path-prefix=${source}=`)
        .join('\x1f'),
    },
    quiet: true,
  });
  // Base64 hides repeats from gzip, so the wasm is deflated first: a quarter less to download.
  const compiled = readFileSync(join(folder, 'bindings_bg.wasm'));
  const wasm = name === 'embed' ? await shrink(compiled) : compiled;
  const { deflateAsync } = await import('@gfx/zopfli');
  const text = Buffer.from(
    await deflateAsync(wasm, { numiterations: name === 'embed' ? 15 : 2 }),
  ).toString('base64');
  const source = `export const size = ${wasm.length};\n/** @type {string} */\nexport const deflated = '${text}';\n`;
  writeFileSync(join(folder, 'bytes.js'), source);
}

/** Writes the Rust tables out as data, with their names as types. */
async function writeCatalog() {
  const bindings = await import(pathToFileURL(join(root, 'pkg/core/bindings.js')).href);
  bindings.initSync({ module: readFileSync(join(root, 'pkg/core/bindings_bg.wasm')) });
  const tables = Object.entries(bindings.catalog());
  const source = tables.map(([name, rows]) => `export const ${name} = ${JSON.stringify(rows)};\n`);
  writeFileSync(join(root, 'pkg/catalog.js'), source.join(''));

  /** @param {[string, any]} table */
  const union = ([table, rows]) => {
    const names = rows.map((/** @type {{ name: string }} */ row) => `'${row.name}'`).join(' | ');
    return `export type ${table[0].toUpperCase()}${table.slice(1, -1)}Name = ${names};\n`;
  };
  const named = tables.filter(([, rows]) => rows[0].name);
  writeFileSync(join(root, 'pkg/names.d.ts'), named.map(union).join(''));
}

export async function buildWasm() {
  const stamp = join(root, 'pkg/sources.sha256');
  const hash = hashOfSources();
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;
  await compile('core', 'wasm-library,wasm-stage', '3');
  await compile('export', 'wasm-export', '3');
  await compile('embed', 'wasm-stage', 'z');
  await writeCatalog();
  writeFileSync(stamp, hash);
}
