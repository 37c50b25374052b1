import { expect, test } from 'vitest';
import { relinkTheme } from './theme.ts';

const relink = (css: string) => relinkTheme(css, (file) => (file.includes('gone') ? undefined : `<${file}>`));

test.each([
  ['url(assets/fonts/a.ttf)', 'url("<assets/fonts/a.ttf>")'],
  ["URL( './assets/fonts/Él%20b.ttf?v=2' )", 'url("<assets/fonts/Él b.ttf>")'],
  ['url("assets/fonts/100%.ttf")', 'url("<assets/fonts/100%.ttf>")'],
  ['url(assets/fonts/gone.ttf)', 'url("")'],
  ['url(https://example.invalid/a.png)', 'url("")'],
  ['image-set("//example.invalid/a.png" 1x)', 'image-set(url("") 1x)'],
  ['url("data:image/png;base64,AA==")', 'url("data:image/png;base64,AA==")'],
  ['"url(words)" /* url(x) */', '"url(words)" /* url(x) */'],
])('%s in a theme becomes %s', (written, linked) => {
  expect(relink(`a { b: ${written}; }`)).toBe(`a { b: ${linked}; }`);
});

test('a theme loses its imports and its byte order mark', () => {
  expect(relink('\uFEFF@import "a.css";@import url(b.css);a { b: c }')).toBe('a { b: c }');
});
