import type { Overflow } from '../../shared/runtime/sight.ts';

/** Layout rounds to whole pixels, so one is no overflow. */
const SLACK = 1;

/** The words on a stage that a reader must scroll for, or cannot see at all. */
export function overflowsOn(stage: HTMLElement): Overflow[] {
  const all = (selector: string) => [...stage.querySelectorAll<HTMLElement>(selector)];
  const scrolled = (box: Element) => box.scrollHeight - box.clientHeight;
  const below = (block: Element, box: Element) =>
    block.getBoundingClientRect().bottom - box.getBoundingClientRect().bottom;
  return [
    ...all('.name').map((name): Overflow => ({
      what: 'name',
      text: name.textContent,
      pixels: name.scrollWidth - name.clientWidth,
    })),
    ...all('.box .text').map((text) => inRows('line', text, scrolled(text))),
    ...all('.card .text').map((text) => inRows('title', text, below(text, stage))),
    ...all('.question .text').map((text) => inRows('question', text, scrolled(text))),
    ...all('.options .option').map((option, at) =>
      inRows(`option ${at + 1}`, option, below(option, option.parentElement!)),
    ),
  ].filter(({ pixels }) => pixels > SLACK);
}

function inRows(what: Overflow['what'], block: HTMLElement, pixels: number): Overflow {
  const style = getComputedStyle(block);
  const row = parseFloat(style.lineHeight);
  const rows = Math.round((block.scrollHeight - parseFloat(style.paddingTop) - parseFloat(style.paddingBottom)) / row);
  const hiddenRows = Math.min(rows, Math.max(1, Math.round(pixels / row)));
  return { what, text: block.textContent, pixels: Math.round(pixels), hiddenRows };
}
