// Chromium decodes a picture in the background, but scales it on the thread that asked.
const HEIGHT = 192;

addEventListener('message', ({ data }: MessageEvent<Blob>) => {
  createImageBitmap(data, { resizeHeight: HEIGHT, resizeQuality: 'medium' }).then(
    (picture) => postMessage(picture, { transfer: [picture] }),
    () => postMessage(null),
  );
});
