const SIZE_PX = 96;

/**
 * A square preview from the middle of a picture, or undefined for any other file.
 * It is a canvas because `default-src 'self'` blocks `blob:` images.
 */
export async function thumbnailOf(file: File): Promise<HTMLCanvasElement | undefined> {
  if (!file.type.startsWith('image/')) return undefined;
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) return undefined;
  const canvas = document.createElement('canvas');
  canvas.width = SIZE_PX;
  canvas.height = SIZE_PX;
  // A new canvas always has a 2D context.
  const context = canvas.getContext('2d')!;
  const side = Math.min(picture.width, picture.height);
  const left = (picture.width - side) / 2;
  const top = (picture.height - side) / 2;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, left, top, side, side, 0, 0, SIZE_PX, SIZE_PX);
  picture.close();
  return canvas;
}
