/** Calls `onFile` with a file that is chosen, or dropped anywhere but on a FileUpload in the preview. */
export function watchFiles(onFile) {
  const input = document.querySelector('#file');
  document.querySelector('#open').addEventListener('click', () => input.click());
  input.addEventListener('change', () => {
    if (input.files.length) onFile(input.files[0]);
    input.value = '';
  });

  const isForPage = (event) =>
    event.dataTransfer.types.includes('Files') &&
    !event.composedPath().some(({localName}) => localName === 'a2ui-file-upload');
  for (const type of ['dragover', 'dragleave', 'drop']) {
    addEventListener(
      type,
      (event) => {
        document.body.classList.toggle('dropping', type === 'dragover' && isForPage(event));
        if (!isForPage(event)) return;
        event.preventDefault();
        if (type === 'drop') onFile(event.dataTransfer.files[0]);
      },
      {capture: true},
    );
  }
}
