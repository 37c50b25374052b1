/** "1 problem", "1,200 problems". */
export function counted(count: number, noun: string): string {
  // Loading the locale data takes longer than checking a small story.
  return `${String(count).replace(/\B(?=(?:\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`;
}
