import { h } from '../dom.js';
import { Player } from '../player/player.js';
import { algorithms } from '../tables.js';

const player = new Player();
player.surface.canvas.id = 'canvas';
player.setVisible(true);
document.querySelector('main')?.append(player.element);

for (const { name, label, description } of algorithms) {
  const button = h('button', { 'data-algorithm': name, title: description }, `${label} Generate`);
  button.onclick = () => player.load({ algorithm: name });
  document.querySelector('#algorithms')?.append(button);
}
