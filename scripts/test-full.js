// Every check, then the slow ones: bundlers, other browsers, the limits and packaging.

import './test.js';
import { filesIn, run, say } from './run.js';
import { needPrograms } from './setup.js';

needPrograms({
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver',
  'xvfb-run': 'xvfb',
  xauth: 'xauth',
  tmxrasterizer: 'tiled',
});
say('The slow checks');
run('node', [
  '--test',
  '--test-reporter=spec',
  '--test-concurrency=1',
  ...filesIn('tests/full', '.test.js'),
]);
