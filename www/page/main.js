import { h } from '../dom.js';
import { Player } from '../player/player.js';
import { onFile } from './files.js';
import { algorithms } from '../tables.js';

const player = new Player();
player.surface.canvas.id = 'canvas';
player.setVisible(true);
document.querySelector('main')?.append(player.element);

const walk = h('input', { type: 'checkbox' });
const file = h('input', { type: 'file' });
player.element.after(h('label', {}, walk, 'Walk it'), h('label', {}, 'Solve a file', file));
onFile(file, async (picked) => player.load({ maze: await picked.text(), playable: walk.checked }));

for (const { name, label, description } of algorithms) {
  const button = h('button', { 'data-algorithm': name, title: description }, `${label} Generate`);
  button.onclick = () => player.load({ algorithm: name, playable: walk.checked });
  document.querySelector('#algorithms')?.append(button);
}
