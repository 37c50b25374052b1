import { app, type Session, type WebPreferences } from 'electron';
import { PLAYER_PAGE } from './protocol.ts';

/** What every window of the app is made with. */
export const CONFINED: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  spellcheck: false,
};

/** Must run before the app is ready. */
export function confineApp(): void {
  // Chromium's own services bypass a session's request filter, so no name resolves either.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('session-created', confineSession);
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => {
      if (event.isMainFrame || event.url.split(/[?#]/)[0] !== PLAYER_PAGE) event.preventDefault();
    });
  });
}

function confineSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.setPermissionCheckHandler(() => false);
  session.on('will-download', (event) => event.preventDefault());
  session.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !/^(greenroom|devtools):/.test(url) }));
  // Outside macOS, the spell checker downloads its dictionaries.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
}
