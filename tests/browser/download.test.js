import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { MazeAnimator, generate } from 'maze-animator';
import { toGIF, toPDF, toPNG, toSVG } from 'maze-animator/export';
import { root } from '../../scripts/run.js';
import { newPage, openPage, readCanvas, solvedLetters } from './support.js';

test('the Download menu gives each format from file://, loading the export code on first use', async () => {
  const page = await newPage();
  await page.goto(`${pathToFileURL(`${root}index.html`)}#algorithm=prim&seed=7&step=5`);
  await page.getByRole('button', { name: 'Download' }).click();
  assert.equal(await page.locator('script').count(), 1);
  const download = async (format) => {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.click(`[data-format=${format}]`),
    ]);
    assert.equal(file.suggestedFilename(), `maze-prim-7.${format}`);
    return readFileSync(await file.path());
  };
  const options = { algorithm: 'prim', seed: 7 };
  const maze = generate(options);
  await page.getByLabel('Mazes').fill('2');
  await page.getByLabel('Paper').selectOption('letter');
  const booklet = ['7-1', '7-2'].map((seed) => generate({ ...options, seed, exit: 'outline' }));
  for (const [format, expected] of Object.entries({
    svg: toSVG(maze),
    png: toPNG(maze),
    gif: toGIF(new MazeAnimator(options)),
    pdf: toPDF(booklet, { paper: 'letter' }),
    txt: `${maze.toText()}\n`,
    json: `${JSON.stringify(maze, null, 2)}\n`,
  })) {
    assert.ok((await download(format)).equals(Buffer.from(expected)), format);
  }
  assert.deepEqual(Object.keys(unzipSync(await download('zip'))), ['maze.tmj', 'maze-tiles.png']);
  assert.equal(await page.locator('script').count(), 2);
});

test('a download that cannot be made says why', async () => {
  const page = await openPage('#shape=hex');
  await page.getByRole('button', { name: 'Download' }).click();
  await page.click('[data-format=zip]');
  await page.getByText('a Tiled map must have shape square; got hex').waitFor();
});

test('a browser draws the SVG as the maze', async () => {
  for (const algorithm of ['dfs', 'caves']) {
    const [page, maze] = [await newPage(), generate({ algorithm, seed: 1 })];
    await page.setContent('<canvas width="1020" height="620"></canvas>');
    await page.locator('canvas').evaluate(
      async (canvas, svg) => {
        const picture = Object.assign(new Image(), {
          src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
        });
        await picture.decode();
        canvas.getContext('2d').drawImage(picture, 0, 0);
      },
      toSVG(maze, { route: true }),
    );
    assert.equal(await readCanvas(page.locator('canvas')), solvedLetters(maze));
  }
});
