import escapeHtml from 'escape-html';
import type { RequestHandler } from 'express';
import type { SignIn } from '../../shared/contract/sign-in.ts';
import type { SignIns } from './sign-ins.ts';

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
  'Referrer-Policy': 'no-referrer',
};

/** The page that a client's browser waits on. It has no script and no button: the writer decides in the app. */
export function waitPage(signIns: SignIns, resource: string): RequestHandler<{ id: string }> {
  return (request, response) => {
    const attempt = signIns.find(request.params.id, resource);
    response.set(HEADERS);
    if (attempt?.destination) response.redirect(attempt.destination);
    else if (attempt) response.send(waiting(attempt.signIn));
    else response.status(404).send(page('This sign-in has expired', '<p>Start it again from your agent.</p>'));
  };
}

function waiting({ name, publisher, number }: SignIn): string {
  const from = publisher ? ` from <b>${escapeHtml(publisher)}</b>` : '';
  return page(
    'Continue in Greenroom',
    `<p><b><bdi>${escapeHtml(name)}</bdi></b>${from} is asking to connect. Check that Greenroom shows this number, then choose Connect there.</p>
<p class="number">${number}</p>
<p>This page moves on by itself.</p>`,
    '<meta http-equiv="refresh" content="1">',
  );
}

function page(title: string, body: string, head = ''): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
${head}
<title>${title}</title>
<style>
  body { max-width: 26rem; margin: 22vh auto; padding: 0 1rem; font: 1rem/1.5 system-ui, sans-serif; text-align: center; text-wrap: pretty }
  h1 { font-size: 1.4rem }
  .number { margin: 1.5rem; font-size: 3rem; font-weight: bold; letter-spacing: .2em; text-indent: .2em }
</style>
<main>
<h1>${title}</h1>
${body}
</main>
</html>`;
}
