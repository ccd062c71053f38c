/** The row's markup, for React's `createElement` or Vue's `h`. */
export const orderRow = (create, {title, status}, onClick) =>
  create(
    'div',
    {style: {display: 'flex', gap: '8px'}},
    create('strong', null, title),
    create('span', null, status),
    create('button', {type: 'button', onClick}, 'Open'),
  );
