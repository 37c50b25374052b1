import { hash } from 'node:crypto';
import type { Edition } from './edition.ts';
import { pageMark } from './marks.ts';

const escaped = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Without a "<", nothing in a story can end its script or open a comment. */
export function callOf(method: 'start' | 'part', ...values: unknown[]): string {
  const json = JSON.stringify(values).slice(1, -1).replaceAll('<', '\\u003c');
  return `greenroom.${method}(${json});\n`;
}

/** The policy names no host, so neither the player nor a theme can contact one. */
function page({ game }: Edition, own: string, scripts: string, head: string[], body: string[]): string {
  const policy = [
    "default-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    `script-src ${scripts}`,
    `connect-src ${own}data: blob:`,
    `style-src ${own}'unsafe-inline'`,
    ...['img', 'media', 'font'].map((kind) => `${kind}-src ${own}data: blob:`),
  ];
  return [
    '<!doctype html>',
    `<html lang="${game.languages[0]}">`,
    '<head>',
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">',
    `<title>${escaped(game.title)}</title>`,
    '<link rel="icon" href="data:,">',
    ...head,
    '</head>',
    '<body>',
    '<noscript>This game needs JavaScript.</noscript>',
    ...body,
    '</body>',
    '</html>\n',
  ].join('\n');
}

export function indexPage(edition: Edition, story: string): string {
  const styles = ['game.css', 'theme.css'].map((file) => `<link rel="stylesheet" href="${file}">`);
  const scripts = ['game.js', story].map((file) => `<script src="${file}"></script>`);
  return page(edition, "'self' ", "'self'", styles, scripts);
}

export function wholePage(edition: Edition): string {
  const { game, parts, player, style, theme } = edition;
  const story = [...parts.values(), callOf('start', game)].join('');
  const scripts = [player.replace(/<(?=!--|\/?script)/gi, '\\x3c'), story];
  const whole = page(
    edition,
    '',
    scripts.map((script) => `'sha256-${hash('sha256', script, 'base64')}'`).join(' '),
    [style, theme].map((css) => `<style>${css.replace(/<\/(?=style)/gi, '<\\/')}</style>`),
    scripts.map((script) => `<script>${script}</script>`),
  );
  return whole + pageMark(whole);
}
