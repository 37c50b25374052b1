/** Among so few tools these are rare enough to score, and would hide every miss. */
const FILLER = new Set(
  `a about all am an and another any are as at be by can could do does each every for from give has have here how i if in
  is it its me my need of on one or please s should so some still that the their them there these this those to up us
  want was we what when where which while who will with would you your`.split(/\s+/),
);

/** The form that a word is indexed and sought by, so that "change", "changes" and "changing" meet. */
export function termOf(word: string): string | null {
  const lower = word.toLowerCase();
  if (FILLER.has(lower) || /^\d+$/.test(lower)) return null;
  return lower
    .replace(/ies$/, 'y')
    .replace(/(?<=..[^s])s$/, '')
    .replace(/(?<=...)(ing|ed|e)$/, '')
    .replace(/(?<=..)(.)\1$/, '$1');
}
