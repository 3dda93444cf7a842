/** @import { Session } from './session.js' */

/**
 * Solves the maze in a file.
 * @param {Session} session
 * @param {File} file
 */
export function solveFile(session, file) {
  file.text().then(
    (maze) => session.run({ maze, compare: undefined }),
    (error) => session.player.showError(`${file.name}: ${error.message}`),
  );
}

/** @param {(file: File) => void} open Gets each file that is dropped on the page. */
export function onDrop(open) {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  });
}
