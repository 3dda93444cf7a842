import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['dist', 'pkg', 'site', '**/target'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' } },
  { files: ['www/**'], ignores: ['www/cli/**'], languageOptions: { globals: globals.browser } },
  { files: ['scripts/**', 'www/cli/**'], languageOptions: { globals: globals.node } },
  {
    // These hand functions to a browser, so they use both sets of globals.
    files: ['tests/**', 'benches/**', 'examples/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
