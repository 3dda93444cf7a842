// Importing this defines <maze-animator>. On a server it does nothing.

import { defineElement } from './embed/element.js';

defineElement();
