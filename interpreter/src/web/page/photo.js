// A phone's photograph is many times the size that a card needs, and a classroom's network is slow.

const LIGHT_BYTES = 900_000;
/** The shorter side, which leaves the server some to spare. */
const SIDE = 1000;

/**
 * A smaller file of the same picture, or the file itself if this browser cannot make one. Either way the server writes
 * it anew.
 * @param {File} file
 * @returns {Promise<Blob>}
 */
export async function lightened(file) {
  if (file.size <= LIGHT_BYTES) return file;
  try {
    const picture = await createImageBitmap(file);
    const scale = Math.min(1, SIDE / Math.min(picture.width, picture.height));
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [Math.round(picture.width * scale), Math.round(picture.height * scale)];
    const context = canvas.getContext("2d");
    if (!context) return file;
    context.imageSmoothingQuality = "high";
    context.drawImage(picture, 0, 0, canvas.width, canvas.height);
    picture.close();
    const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
    const isOpaque = data.every((value, index) => index % 4 !== 3 || value === 255);
    /** @type {Blob | null} */
    const smaller = await new Promise((resolve) => canvas.toBlob(resolve, isOpaque ? "image/jpeg" : "image/png", 0.9));
    return smaller && smaller.size < file.size ? smaller : file;
  } catch {
    return file;
  }
}
