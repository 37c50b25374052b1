const RATE = 8000;

/** Two seconds of a quiet 220 Hz tone, as an 8-bit mono WAV file. */
export function hum() {
  const samples = Uint8Array.from({ length: 2 * RATE }, (_, i) => 128 + 8 * Math.sin((2 * Math.PI * 220 * i) / RATE));
  const words = (...values: number[]) => new Uint8Array(Uint32Array.from(values).buffer);
  const halves = (...values: number[]) => new Uint8Array(Uint16Array.from(values).buffer);
  const chunk = (name: string, ...parts: Uint8Array[]) => {
    const body = Buffer.concat(parts);
    return Buffer.concat([Buffer.from(name), words(body.length), body]);
  };
  const format = chunk('fmt ', halves(1, 1), words(RATE, RATE), halves(1, 8));
  return chunk('RIFF', Buffer.from('WAVE'), format, chunk('data', samples));
}
