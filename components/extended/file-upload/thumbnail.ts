const SIZE = 96;

/** A square preview of a picture, or undefined. It is a canvas because `default-src 'self'` blocks `blob:` images. */
export async function thumbnailOf(file: File): Promise<HTMLCanvasElement | undefined> {
  if (!file.type.startsWith('image/')) return undefined;
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) return undefined;
  const canvas = Object.assign(document.createElement('canvas'), {width: SIZE, height: SIZE});
  const context = canvas.getContext('2d')!;
  const side = Math.min(picture.width, picture.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(
    picture,
    (picture.width - side) / 2,
    (picture.height - side) / 2,
    side,
    side,
    0,
    0,
    SIZE,
    SIZE,
  );
  picture.close();
  return canvas;
}
