import { MOST_MEGAPIXELS, PICTURE_SIDE } from '../../../shared/lists/media/stored-picture'
import { fail, ok, type Result } from '../../../shared/result'

const QUALITY = 0.82
const PLAIN_HEADER_BYTES = 4096
const CAMERA_HEADER_BYTES = 128 * 1024

/** A drawing is decoded only under its own type. Every other format is told by its contents. */
async function typed(given: Blob): Promise<Blob> {
  const start = await given.slice(0, 4096).text()
  return given.slice(0, given.size, /^\s*</.test(start) && /<svg[\s>]/.test(start) ? 'image/svg+xml' : '')
}

/** Loading reads the size from the picture's header, and decodes nothing. */
function load(blob: Blob): Promise<HTMLImageElement> {
  const image = new Image()
  return new Promise<HTMLImageElement>((resolve, reject) => {
    image.onload = () => resolve(image)
    image.onerror = reject
    image.src = URL.createObjectURL(blob)
  }).finally(() => URL.revokeObjectURL(image.src))
}

/** Chromium keeps every file that an image has loaded, so no more is loaded than it takes to learn the size. */
const loadHeader = (blob: Blob): Promise<HTMLImageElement> =>
  load(blob.slice(0, PLAIN_HEADER_BYTES))
    .catch(() => load(blob.slice(0, CAMERA_HEADER_BYTES)))
    .catch(() => load(blob))

/** Draws on a new canvas, and gives that as a picture is stored. Nothing of a file but its pixels gets there. */
export function drawn(
  width: number,
  height: number,
  draw: (context: OffscreenCanvasRenderingContext2D) => void,
): Promise<Blob> {
  const canvas = new OffscreenCanvas(width, height)
  const context = canvas.getContext('2d', { willReadFrequently: true })
  if (context) draw(context)
  // Its memory is given back at once, where a collection could come many pictures later.
  return canvas.convertToBlob({ type: 'image/webp', quality: QUALITY }).finally(() => (canvas.width = 0))
}

async function scaled(blob: Blob): Promise<Result<Blob, 'too-large'>> {
  const isDrawing = blob.type !== ''
  const image = await (isDrawing ? load(blob) : loadHeader(blob))
  const { naturalWidth, naturalHeight } = image
  if (!isDrawing && naturalWidth * naturalHeight > MOST_MEGAPIXELS * 1e6) return fail('too-large')
  const factor = Math.min(isDrawing ? Infinity : 1, PICTURE_SIDE / Math.max(naturalWidth, naturalHeight))
  const width = Math.max(1, Math.round(naturalWidth * factor))
  const height = Math.max(1, Math.round(naturalHeight * factor))
  if (isDrawing)
    return ok(await drawn(width, height, (context) => context.drawImage(image, 0, 0, width, height)))
  const bitmap = await createImageBitmap(blob, {
    resizeWidth: width,
    resizeHeight: height,
    resizeQuality: 'medium',
  })
  return ok(
    await drawn(width, height, (context) => context.drawImage(bitmap, 0, 0)).finally(() => bitmap.close()),
  )
}

/** A picture of any format, turned upright and scaled to what a projector needs. */
export const scalePicture = (given: Blob): Promise<Result<Blob, 'too-large' | 'broken'>> =>
  typed(given)
    .then(scaled)
    .catch(() => fail('broken'))
