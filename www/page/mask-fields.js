import { h } from '../dom.js';
import { field, fileButton } from './fields.js';
import { text, words } from './language.js';
import { pixelsOfPicture, pixelsOfWords } from './silhouette.js';

/** @import { Session } from './session.js' */
/** @import { Pixels } from '../types/index.js' */

/** Rooms across that leave a stroke several rooms thick. */
const PICTURE_WIDTH = 64;
const WIDTH_A_LETTER = 20;
const LONGEST_WORD = 24;

/**
 * @param {Session} session
 * @param {Pixels | undefined} mask
 * @param {number} [width]
 */
const useMask = (session, mask, width) =>
  session.run({ mask, width, height: undefined, start: undefined, maze: undefined });

/**
 * @param {Session} session
 * @param {File} file
 */
export function usePicture(session, file) {
  pixelsOfPicture(file).then(
    (pixels) => useMask(session, pixels, PICTURE_WIDTH),
    () => session.player.showError(`${file.name}: ${words.notAPicture}`),
  );
}

/** @param {Session} session */
export function maskFields(session) {
  const input = h('input', { autocomplete: 'off', maxlength: String(LONGEST_WORD) });
  /** @type {Pixels | undefined} */
  let typed;
  input.onchange = () => {
    // Short words share a line.
    const lines = input.value.match(/\S(?:.{0,6}\S)?(?!\S)|\S+/gu) ?? [];
    typed = lines.length > 0 ? pixelsOfWords(lines) : undefined;
    const letters = Math.max(2 * lines.length, ...lines.map((line) => [...line].length));
    useMask(session, typed, typed && Math.max(PICTURE_WIDTH, WIDTH_A_LETTER * letters));
  };
  const picture = fileButton('picture', 'image/*', (file) => usePicture(session, file));
  const remove = h('button', { type: 'button', hidden: '' }, text('removeMask'));
  remove.onclick = () => useMask(session, undefined);
  const word = field(session, 'mask', input, () => {
    if (session.settings.mask !== typed) input.value = '';
    picture.hidden = !session.applies('mask');
    remove.hidden = picture.hidden || !session.settings.mask;
  });
  return [word, picture, remove];
}
