import {expect, waitUntil} from '@open-wc/testing';
import {A2uiFileUpload} from '../../../catalogs/extended/index.ts';
import {defineCatalog, registerCatalog} from '../../../src/entries/index.ts';
import {focusedElement} from '../../support/dom.js';
import {
  bind,
  deleteSurface,
  invoke,
  labelledButton,
  record,
  setData,
  surfaceOf,
} from '../../support/messages.js';
import {click, show} from '../../support/surface.js';
import {drop, extendedSurface, fileOf, showOne} from './support.js';

/** A form whose uploads are finished by the test. */
async function showForm(props, data) {
  const page = await show();
  const uploads = [];
  page.element.upload = (file, options) => {
    const upload = {file, ...options};
    upload.result = new Promise((resolve, reject) => Object.assign(upload, {resolve, reject}));
    uploads.push(upload);
    return upload.result;
  };
  await page.send(
    extendedSurface(
      [
        record('FileUpload', 'upload', {label: 'Receipt', value: bind('/file'), ...props}),
        labelledButton('Send', {file: bind('/file')}),
        labelledButton('Close'),
      ],
      data,
    ),
  );
  const countUploading = () => page.findAll('progress').length;
  async function endUpload(settle) {
    const before = countUploading();
    settle();
    await waitUntil(() => countUploading() < before, 'The upload did not end.');
  }
  return Object.assign(page, {
    uploads,
    async drop(...files) {
      drop(page.find('[part=upload-zone]'), ...files);
      await page.find('a2ui-file-upload').updateComplete;
    },
    finish: (index, reference) => endUpload(() => uploads[index].resolve(reference)),
    fail: (index, error) => endUpload(() => uploads[index].reject(error)),
    /** For a reference that changes nothing on screen. The element awaited it first. */
    async deliver(index, reference) {
      uploads[index].resolve(reference);
      await uploads[index].result;
    },
    async pressNamed(name) {
      await click(page.find(`button[aria-label="${name}"]`));
      await page.element.updateComplete;
    },
    sent: () => page.actions.map(({context}) => context.file),
  });
}

describe('FileUpload', () => {
  it('shows progress, and holds only the action that carries the file until it is stored', async () => {
    const page = await showForm();
    await page.drop(fileOf('a.pdf'));
    page.uploads[0].onProgress(0.4);
    await page.press('Send');
    await page.press('Close');
    expect(page.find('progress').value).to.equal(0.4);
    expect(page.actions.map(({name}) => name)).to.eql(['Close']);
    await page.finish(0, {id: 7});
    expect(page.actions[1].context).to.eql({file: {id: 7}});
    expect(page.text()).to.contain('a.pdf Uploaded · 100 bytes');
  });

  it('keeps an English hint in order on a right-to-left page', async () => {
    const markup = '<a2ui-surface lang="ar" dir="rtl"></a2ui-surface>';
    const page = await showOne('FileUpload', {label: 'Receipt', value: bind('/f')}, {}, markup);
    // A browser with no mouse would hide it.
    page.find('.drop').style.display = 'inline-block';
    const leftOf = (selector) => page.find(selector).getBoundingClientRect().left;
    expect(leftOf('#hint b')).to.be.below(leftOf('.drop'));
  });

  it('drops a waiting action on failure, says why, and can try again', async () => {
    const page = await showForm();
    await page.drop(fileOf('a.pdf'));
    await page.press('Send');
    await page.fail(0, new Error('The store is full.'));
    expect(page.text()).to.contain('Upload failed · The store is full.');
    await page.press('Try again');
    expect(focusedElement().getAttribute('aria-label')).to.equal('Cancel a.pdf');
    await page.finish(1, 'ref');
    await page.press('Send');
    expect(page.sent()).to.eql(['ref']);
  });

  it('cancels, also when the upload function ignores the signal', async () => {
    const page = await showForm();
    await page.drop(fileOf('a.pdf'));
    await page.pressNamed('Cancel a.pdf');
    expect(page.uploads[0].signal.aborted).to.be.true;
    expect(focusedElement().type).to.equal('file');
    await page.deliver(0, 'late');
    await page.press('Send');
    expect(page.sent()).to.eql([null]);
  });

  it('cancels when its surface is deleted', async () => {
    const page = await showForm();
    await page.drop(fileOf('a.pdf'));
    await page.send(deleteSurface());
    await waitUntil(() => page.uploads[0].signal.aborted);
  });

  it('counts an upload function that returns nothing as a failure', async () => {
    const page = await showForm();
    await page.drop(fileOf('a.pdf'));
    await page.finish(0, undefined);
    expect(page.text()).to.contain('returned no reference');
  });

  it('names each file that it refuses and why, and takes the rest', async () => {
    const page = await showForm({
      accept: 'image/*, .pdf',
      maxSize: 2048,
      multiple: true,
      maxFiles: 2,
    });
    await page.drop(
      fileOf('a.exe', ''),
      fileOf('big.pdf', '', 2049),
      fileOf('none.pdf', '', 0),
      fileOf('ONE.PDF', '', 2048),
      fileOf('two', 'image/png'),
      fileOf('three.pdf'),
    );
    expect(page.findAll('[part=message]').map((message) => message.textContent)).to.eql([
      'a.exe is not an accepted type. Accepted: Images, PDF.',
      'big.pdf is larger than 2 kB.',
      'none.pdf is empty.',
      'Not added: three.pdf. The limit is 2.',
    ]);
    expect(page.uploads.map(({file}) => file.name)).to.eql(['ONE.PDF', 'two']);
  });

  for (const [reason, props, size] of [
    ['its type', {accept: 'image/*'}, 100],
    ['its size', {maxSize: 50}, 100],
    ['being empty', {}, 0],
    ['the limit', {maxFiles: 1}, 100],
  ]) {
    it(`names every file that is refused for ${reason}, in one sentence`, async () => {
      const page = await showForm({multiple: true, ...props});
      const names = Array.from({length: 12}, (_, index) => `scan-${index}.pdf`);
      await page.drop(...names.map((name) => fileOf(name, 'application/pdf', size)));
      expect(page.find('[part=message]').textContent).to.contain(names.slice(1).join(', '));
    });
  }

  it('keeps a refusal while the other files arrive, until the agent resets the field', async () => {
    const page = await showForm({accept: '.pdf', multiple: true}, {file: []});
    await page.drop(fileOf('a.exe'), fileOf('b.pdf'));
    await page.finish(0, 'B');
    await page.send(setData('/other', 1));
    expect(page.text()).to.contain('a.exe');
    await page.send(setData('/file', []));
    expect(page.text()).not.to.contain('a.exe');
  });

  it('drops a refusal when a form with no file is sent and reset', async () => {
    const page = await showForm({accept: '.pdf'}, {file: null});
    await page.drop(fileOf('a.exe'));
    await page.press('Send');
    await page.send(setData('/', {file: null}));
    expect(page.text()).not.to.contain('a.exe');
  });

  it('lists several references in the order of picking, and removes one', async () => {
    const page = await showForm({multiple: true});
    await page.drop(fileOf('a.pdf'), fileOf('b.pdf'));
    await page.finish(1, 'B');
    await page.press('Send');
    await page.finish(0, 'A');
    await page.pressNamed('Remove a.pdf');
    await page.press('Send');
    expect(page.sent()).to.eql([['A', 'B'], ['B']]);
  });

  it('keeps a stored file until its replacement has arrived', async () => {
    const page = await showForm({}, {file: {name: 'old.pdf', size: 1500}});
    await page.drop(fileOf('new.pdf'));
    expect(page.text()).to.contain('old.pdf Uploaded · 1.5 kB');
    await page.finish(0, 'new');
    expect(page.text()).to.contain('new.pdf').and.not.contain('old.pdf');
  });

  it('empties when the agent clears the value', async () => {
    const page = await showForm();
    await page.drop(fileOf('a.pdf'));
    await page.finish(0, 'ref');
    await page.send(setData('/file', null));
    expect(page.findAll('[part=upload-file]')).to.have.length(0);
  });

  it('holds an action back while a check fails, but waits for a file that is on its way', async () => {
    const page = await showForm({
      checks: [{condition: invoke('required', {value: bind('/file')}), message: 'Add a receipt.'}],
    });
    await page.press('Send');
    expect(page.text()).to.contain('Add a receipt.');
    expect(focusedElement().type).to.equal('file');
    await page.drop(fileOf('a.pdf'));
    expect(page.text()).not.to.contain('Add a receipt.');
    await page.press('Send');
    await page.finish(0, 'ref');
    expect(page.sent()).to.eql(['ref']);
  });

  it('offers the camera beside the picker', async () => {
    const page = await showForm({capture: 'environment'});
    expect(page.findAll('input').map((input) => input.getAttribute('capture'))).to.eql([
      null,
      'environment',
    ]);
  });

  it('takes no file while the surface is disabled', async () => {
    const page = await showForm();
    page.element.disabled = true;
    await page.element.updateComplete;
    await page.drop(fileOf('a.pdf'));
    expect(page.uploads).to.eql([]);
  });

  it('keeps a reference that arrives while the surface is disabled', async () => {
    const page = await showForm();
    await page.drop(fileOf('a.pdf'));
    page.element.disabled = true;
    await page.element.updateComplete;
    await page.deliver(0, 'ref');
    page.element.disabled = false;
    await waitUntil(() => page.text().includes('Uploaded'));
    await page.press('Send');
    expect(page.sent()).to.eql(['ref']);
  });

  it('serves under another name, with that schema’s defaults', async () => {
    const properties = {label: {type: 'string'}, accept: {type: 'string', default: 'image/*'}};
    const schema = {catalogId: 'store', components: {PhotoUpload: {type: 'object', properties}}};
    registerCatalog(defineCatalog({schema, elements: {PhotoUpload: A2uiFileUpload}}));
    const page = await show(
      surfaceOf([record('PhotoUpload', 'root', {label: 'Photo'})], undefined, {catalogId: 'store'}),
    );
    expect(page.find('input').accept).to.equal('image/*');
  });

  it('says so until the page has an upload function', async () => {
    const page = await showOne('FileUpload', {label: 'Receipt', value: bind('/file')});
    expect(page.text()).to.contain('this page has no upload function');
    expect(page.find('input').disabled).to.be.true;
    page.element.upload = async () => 'ref';
    await waitUntil(() => !page.find('input').disabled);
  });
});
