import { element } from './element.ts';

let revision = 0;

/** Loads the project's theme anew. The old one stays until then, so that nothing flickers. */
export async function loadTheme(): Promise<void> {
  const old = document.querySelectorAll('link.theme');
  const link = Object.assign(element('link', 'theme'), { rel: 'stylesheet', href: `greenroom://theme/${++revision}` });
  await new Promise((resolve) => {
    link.onload = link.onerror = resolve;
    document.head.append(link);
  });
  for (const each of old) each.remove();
}
