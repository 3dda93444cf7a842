import { wasm } from '../core.js';
import { h, messageOf } from '../dom.js';
import { generate } from '../index.js';
import { Maze } from '../maze.js';
import { labelled, menu } from './fields.js';
import { text, words } from './language.js';

/** @import { Options, Player } from '../player/player.js' */
/** @typedef {typeof import('./exports.js').exporters} Exporters */

/** @type {Promise<Exporters> | undefined} */
let loading;

/** A script tag, since modules do not load from `file://`. */
function loadExporters() {
  return (loading ??= new Promise((resolve, reject) => {
    const script = h('script', { src: 'dist/page-export.js' });
    script.onload = () => resolve(/** @type {any} */ (window).mazeExporters);
    script.onerror = () => {
      loading = undefined;
      reject(new Error(words.notLoaded));
    };
    document.head.append(script);
  }));
}

/**
 * @param {string} name
 * @param {any} content
 */
function save(name, content) {
  const link = h('a', { download: name, href: URL.createObjectURL(new Blob([content])) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {Player} player */
export function downloadPanel(player) {
  const status = h('p', { class: 'help', role: 'status' });
  const [style, paper, perPage] = [
    menu(['block', 'thin']),
    menu(['a4', 'letter']),
    menu(['automatic', '1', '2', '4', '6']),
  ];
  const route = h('input', { type: 'checkbox' });
  const count = h('input', { inputmode: 'numeric', value: '10' });
  const title = h('input', { autocomplete: 'off' });

  /** @param {string} message */
  function say(message) {
    status.textContent = message;
    status.scrollIntoView({ block: 'nearest' });
  }

  /** @returns {Options} */
  const picture = () => ({
    style: style.value,
    theme: player.element.dataset.theme,
    route: route.checked,
  });

  /** @param {Maze} maze */
  function booklet(maze) {
    const mazes = player.options.maze
      ? [maze]
      : wasm().planBooklet(maze.options, count.value).map(generate);
    /** @type {Options} */
    const options = {
      paper: paper.value,
      perPage: Number(perPage.value) || undefined,
      title: title.value,
    };
    return loadExporters().then(({ toPDF }) => toPDF(mazes, options));
  }

  /** @type {(label: string | Node, extension: string, write: (maze: Maze, played: any) => unknown) => HTMLElement} */
  function button(label, extension, write) {
    const element = h('button', { type: 'button', 'data-format': extension }, label);
    element.onclick = async () => {
      const { stage } = player;
      if (!stage) return say(words.makeOneFirst);
      const maze = /** @type {Maze} */ (stage.maze(0, Maze));
      const played = { options: stage.paneOptions(0), steps: player.steps };
      const name = ['maze', played.options.algorithm, maze.seed]
        .join(' ')
        .trim()
        .slice(0, 60)
        .replace(/[^\p{L}\p{N}]+/gu, '-');
      say(words.working);
      try {
        // The work blocks the page, so the message is painted first.
        await new Promise((painted) => setTimeout(painted, 30));
        save(`${name}.${extension}`, await write(maze, played));
        say(player.options.compare ? words.onlyFirst : '');
      } catch (error) {
        say(messageOf(error));
      }
    };
    return element;
  }

  const look = () => ({ theme: picture().theme });
  return [
    h(
      'div',
      { class: 'fields' },
      labelled('style', style),
      h('label', { class: 'check' }, route, text('withRoute')),
      button('SVG', 'svg', async (maze) => (await loadExporters()).toSVG(maze, picture())),
      button('PNG', 'png', async (maze) => (await loadExporters()).toPNG(maze, picture())),
    ),
    h(
      'div',
      { class: 'fields' },
      button(text('gif'), 'gif', async (_, played) =>
        (await loadExporters()).toGIF(played, { ...look(), speed: player.speed }),
      ),
      button(text('tiled'), 'zip', async (maze) =>
        (await loadExporters()).toTiledZip(maze, look()),
      ),
      button(text('text'), 'txt', (maze) => `${maze.toText({ route: route.checked })}\n`),
      button('JSON', 'json', (maze) => `${JSON.stringify(maze, null, 2)}\n`),
    ),
    h(
      'div',
      { class: 'fields' },
      labelled('count', count),
      labelled('paper', paper),
      labelled('perPage', perPage),
      labelled('title', title),
      button(text('booklet'), 'pdf', booklet),
    ),
    status,
  ];
}
