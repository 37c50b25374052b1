export function sizeOf(value: unknown): number {
  return JSON.stringify(value).length;
}

/** The longest start of `text` that takes at most `room` as JSON. It never splits a surrogate pair. */
export function startOf(text: string, room: number): string {
  if (text.length <= room && sizeOf(text) - 2 <= room) return text;
  let length = 0;
  for (const letter of text) {
    room -= sizeOf(letter) - 2;
    if (room < 0) break;
    length += letter.length;
  }
  return text.slice(0, length);
}

export function clip(text: string, room: number): string {
  const start = startOf(text, room);
  return start === text ? text : `${start}…`;
}
