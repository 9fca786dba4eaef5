// Pictures are decoded by the browser, and the library makes a map of their pixels. The program
// must see the same pixels, so colour profiles are not applied, and the orientation is.

/** PNG, JPEG, GIF and BMP, with each byte as one character. */
const SIGNATURES = /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0{4})/s;
/** More than a map holds, as --cell makes one square of many pixels. */
const MAX_PIXELS = 2 ** 25;

export const isImage = (bytes: Uint8Array): boolean =>
  SIGNATURES.test(String.fromCharCode(...bytes.subarray(0, 10)));

/** Loading checks the header and unpacks nothing. */
function sizeOf(file: File): Promise<{ width: number; height: number }> {
  const image = new Image();
  return new Promise<HTMLImageElement>((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** How many frames a PNG has, or 0 if it is cut short. */
function pngFrames(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let frames = 1;
  for (let at = 8; at + 12 <= bytes.length; at += 12 + view.getUint32(at)) {
    const name = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (name === "acTL") frames = Math.max(1, view.getUint32(at + 8));
    if (name === "IEND") return frames;
  }
  return 0;
}

/** How many frames a GIF has, or 0 if it is cut short. */
function gifFrames(bytes: Uint8Array): number {
  const paletteSize = (flags = 0): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let frames = 0;
  for (let at = 13 + paletteSize(bytes[10]); at < bytes.length; at++) {
    if (bytes[at] === 0x3b) return frames;
    const isFrame = bytes[at] === 0x2c;
    if (isFrame) frames++;
    at += isFrame ? 11 + paletteSize(bytes[at + 9]) : 2;
    for (let size = bytes[at]; size; size = bytes[at]) at += size + 1;
  }
  return 0;
}

/** 1 if a JPEG reaches its end marker, and 0 if it is cut short. */
function jpegFrames(bytes: Uint8Array): number {
  for (let at = bytes.indexOf(0xff, 2); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const marker = bytes[at + 1] ?? 0;
    if (marker === 0xd9) return 1;
    const hasLength = marker >= 0xc0 && marker < 0xff && (marker < 0xd0 || marker > 0xd8);
    if (hasLength) at += 1 + 256 * (bytes[at + 2] ?? 0) + (bytes[at + 3] ?? 0);
  }
  return 0;
}

/** A browser shows part of a cut file, and the first frame of many. The program refuses both. */
async function checkWhole(file: File): Promise<void> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  let frames = 1;
  if (bytes[0] === 0x89) frames = pngFrames(bytes);
  if (bytes[0] === 0x47) frames = gifFrames(bytes);
  if (bytes[0] === 0xff) frames = jpegFrames(bytes);
  if (frames === 0)
    throw new Error(`${file.name}: this image is damaged or cut short; save it again`);
  if (frames > 1) {
    throw new Error(
      `${file.name}: this image has several frames; save the one that is the map by itself`,
    );
  }
}

export async function pixelsOf(file: File): Promise<ImageData> {
  const refuse = (): never => {
    throw new Error(`${file.name}: this image cannot be decoded; it may be damaged`);
  };
  const { width, height } = await sizeOf(file).catch(refuse);
  if (width * height > MAX_PIXELS) {
    throw new Error(
      `${file.name}: an image of ${width}x${height} is too large for the playground; ` +
        "solve it with 'leaper maze'",
    );
  }
  await checkWhole(file);
  // The orientation is applied by default, and older browsers reject the value that says so.
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" }).catch(refuse);
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("this browser cannot read an image's pixels");
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, bitmap.width, bitmap.height);
}
