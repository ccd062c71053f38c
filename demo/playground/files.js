import {parseJson} from './kit.js';

/** Whether files are being dragged anywhere but onto a FileUpload in the preview. */
function isForPage(event) {
  const hasFiles = event.dataTransfer.types.includes('Files');
  return hasFiles && !event.composedPath().some(({localName}) => localName === 'a2ui-file-upload');
}

/** Calls `onFile` with a file that is chosen, or dropped on the page. */
export function watchFiles(onFile) {
  const input = document.querySelector('#file');
  document.querySelector('#open').addEventListener('click', () => input.click());
  input.addEventListener('change', () => {
    if (input.files.length) onFile(input.files[0]);
    input.value = '';
  });

  function onDrag(event) {
    const isOverPage = event.type === 'dragover' && isForPage(event);
    document.body.classList.toggle('dropping', isOverPage);
    if (!isForPage(event)) return;
    event.preventDefault();
    if (event.type === 'drop') onFile(event.dataTransfer.files[0]);
  }
  for (const type of ['dragover', 'dragleave', 'drop']) {
    addEventListener(type, onDrag, {capture: true});
  }
}

function extensionFor(text) {
  if (parseJson(text) !== undefined) return 'json';
  return text.trimStart().startsWith('{') ? 'jsonl' : 'txt';
}

/** Saves `text` as it is, in a file named after `title`. */
export function download(title, text) {
  const name = title.replace(/\.\w+$/, '').replace(/[^\p{L}\p{N}]+/gu, '-');
  const link = document.createElement('a');
  link.download = `${name.toLowerCase()}.${extensionFor(text)}`;
  link.href = URL.createObjectURL(new Blob([text]));
  link.click();
  URL.revokeObjectURL(link.href);
}
