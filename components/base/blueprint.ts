type Elements = HTMLElementTagNameMap & Pick<SVGElementTagNameMap, 'svg' | 'path'>;

/** Makes copies of one element. A copy takes one call into the browser, however many attributes it has. */
export function blueprint<Tag extends keyof Elements>(
  tag: Tag,
  attributes: Record<string, string> = {},
): () => Elements[Tag] {
  let model: Element | undefined;
  return () => {
    if (!model) {
      model =
        tag === 'svg' || tag === 'path'
          ? document.createElementNS('http://www.w3.org/2000/svg', tag)
          : document.createElement(tag);
      for (const name in attributes) model.setAttribute(name, attributes[name]);
    }
    return model.cloneNode() as Elements[Tag];
  };
}
