/**
 * Hands over each file that is picked in `input` or dropped on the page.
 * @param {HTMLInputElement} input
 * @param {(file: File) => void} open
 */
export function onFile(input, open) {
  input.onchange = () => {
    if (input.files?.[0]) open(input.files[0]);
    // Otherwise picking the same file again, after editing it, would do nothing.
    input.value = '';
  };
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
