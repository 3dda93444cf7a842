// Runs every example in the manual. Those in Rust are doctests.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { filesIn, root } from '../../scripts/run.js';
import { consumer } from '../consumer.js';
import { openPost, read } from './support.js';

const project = consumer();
const { scripts } = JSON.parse(read('package.json'));
const IMPORTS = `<script type="importmap">{ "imports": {
  "maze-animator": "/dist/esm/index.js", "maze-animator/element": "/dist/esm/element.js", "maze-animator/export": "/dist/esm/export.js"
} }</script>`;

const RUNNERS = {
  /** A `console.log` with a comment after it prints what the comment says. */
  js(code) {
    project.write('example.js', code);
    const printed = project.run('node', 'example.js').split('\n');
    for (const [, expected] of code.matchAll(/console\.log\(.*\); \/\/ (.*)/g))
      assert.ok(printed.includes(expected), `${expected} in ${printed}`);
  },
  sh(code) {
    for (const line of code.trim().split('\n')) {
      const script = /^npm (?:run )?(?!pack|install)([\w:]+)/.exec(line)?.[1];
      if (script) assert.ok(script in scripts, line);
      else if (!/^npm (pack|install)/.test(line)) project.run('sh', '-c', line);
    }
  },
  async html(code) {
    const page = await openPost(
      IMPORTS + code.replaceAll('src="maze-animator.js"', 'src="/dist/maze-animator.js"'),
      { reducedMotion: 'reduce' },
    );
    const isPainted = (canvas) =>
      new Set(
        new Uint32Array(
          canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer,
        ),
      ).size > 1;
    await page.locator('canvas').first().waitFor();
    for (const canvas of await page.locator('canvas').all()) {
      await canvas.scrollIntoViewIfNeeded();
      await page.waitForFunction(isPainted, await canvas.elementHandle());
    }
    assert.equal(await page.getByRole('alert').count(), 0);
  },
};

for (const file of ['README.md', 'README.ko.md', 'CHANGELOG.md', ...filesIn('docs', '.md')]) {
  test(`the examples in ${file} run, and its links lead somewhere`, async () => {
    const manual = read(file);
    for (const [, language, code] of manual.matchAll(/^```(\w+)\n(.*?)^```/gms)) {
      assert.ok(
        language in RUNNERS || ['text', 'toml'].includes(language) || file.endsWith('rust.md'),
        language,
      );
      await RUNNERS[language]?.(code);
    }
    for (const [, target] of manual.matchAll(/\]\((?!https?:)([^)#]+)/g))
      assert.ok(existsSync(join(root, dirname(file), target)), target);
  });
}
