export interface Colour {
  /** As #rrggbb, which is all that a colour input takes. */
  hex: string;
  /** From 0 to 255. */
  alpha: number;
}

const pixel = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
const pair = (byte: number) => byte.toString(16).padStart(2, '0');

/** Reads any CSS colour by painting it. */
export function readColour(css: string): Colour {
  const paint = (colour: string) => {
    pixel.reset();
    pixel.fillStyle = colour;
    pixel.fillRect(0, 0, 1, 1);
    return [...pixel.getImageData(0, 0, 1, 1).data];
  };
  // A canvas rounds away the hue of what is see-through.
  const solid = paint(`rgb(from ${css} r g b / 1)`);
  return { hex: `#${solid.slice(0, 3).map(pair).join('')}`, alpha: paint(css)[3]! };
}

export function writeColour({ hex, alpha }: Colour): string {
  return alpha === 255 ? hex : hex + pair(alpha);
}
