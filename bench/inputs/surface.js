const CATALOG_ID = 'https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json';

/** Collects a surface's records and data, and what they must show. Add content in reading order. */
export class Surface {
  records = [];
  data = {};
  expected = {texts: [], values: [], pictures: 0};

  /** `origin` is the server of the pictures. */
  constructor({random, origin}, id = 'main') {
    Object.assign(this, {random, origin, id});
  }

  add(component, props = {}) {
    const id = `${component.toLowerCase()}-${this.records.length}`;
    this.records.push({id, component, ...props});
    return id;
  }

  /** Puts `value` in the data model and returns a binding to it. */
  bind(value) {
    const key = `${this.random.word()}_${this.records.length}`;
    this.data[key] = value;
    return {path: `/${key}`};
  }

  /** Notes that `text` must show. */
  shows(text) {
    this.expected.texts.push(text);
    return text;
  }

  /** Adds a Text with a new mark, which `lastMark` then holds. */
  addMarked(variant) {
    this.lastMark = this.random.mark();
    this.firstMark ??= this.lastMark;
    return this.add('Text', {
      text: this.shows(`${this.random.words(1, 4)} ${this.lastMark}`),
      variant,
    });
  }

  message(type, body) {
    return {version: 'v0.9', [type]: {surfaceId: this.id, ...body}};
  }

  create() {
    return this.message('createSurface', {catalogId: CATALOG_ID});
  }

  /** An update that makes `children` the content of the root, and sends `records` with it. */
  update(children, records = this.records) {
    return this.message('updateComponents', {
      components: [{id: 'root', component: 'Column', children: [...children]}, ...records],
    });
  }

  write(path, value) {
    return this.message('updateDataModel', {path, value});
  }

  /** The messages that show the whole surface. */
  messages(children) {
    const data = Object.keys(this.data).length ? [this.write('/', this.data)] : [];
    return [this.create(), this.update(children), ...data];
  }
}
