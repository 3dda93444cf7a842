// dist/maze-animator.js. Blog editors strip unknown elements, so the tag itself can stand for one.

import { isOptionAttribute } from './attributes.js';
import { defineElement } from './element.js';

defineElement();

const tag = document.currentScript;
const attributes = Array.from(tag?.attributes ?? [])
  .filter(({ name }) => name.startsWith('data-'))
  .map(({ name, value }) => ({ name: name.slice('data-'.length), value }))
  .filter(({ name }) => name === 'lang' || isOptionAttribute(name));

if (tag && attributes.some(({ name }) => name !== 'lang')) {
  const element = document.createElement('maze-animator');
  for (const { name, value } of attributes) element.setAttribute(name, value);
  const placeInBody = () => document.body.prepend(element);
  if (!tag.closest('head')) tag.before(element);
  else if (document.body) placeInBody();
  else document.addEventListener('DOMContentLoaded', placeInBody);
}
