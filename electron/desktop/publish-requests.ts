import { basename, dirname, join } from 'node:path';
import { dialog, shell } from 'electron';
import type { Form, Place, publishRequests } from '../../shared/contract/publish.ts';
import type { Handlers } from '../../shared/contract/request.ts';
import { Refusal } from '../../shared/refusal.ts';
import { formOf, placeOutside } from '../publish/place.ts';
import { publishingPlace, publishProject, setPublishingPlace } from '../publish/publish-project.ts';
import type { Desk } from './desk.ts';

export function publishHandlers(desk: Desk): Handlers<typeof publishRequests> {
  const chosen = (): Place => {
    const place = publishingPlace(desk.db, desk.project.id);
    if (!place) throw new Refusal('Choose a place to publish to first.');
    return place;
  };
  return {
    publishingPlace: () => publishingPlace(desk.db, desk.project.id),
    async choosePublishingPlace({ form }) {
      const { id, root } = desk.project;
      const path = await askForPlace(desk, form);
      if (!path) return undefined;
      placeOutside(root, path);
      const place = { form: formOf(path), path };
      setPublishingPlace(desk.db, id, place);
      return place;
    },
    publish: () => publishProject(desk.project, chosen().path, { onStep: (step) => desk.push('publishing', step) }),
    showPublished() {
      const { form, path } = chosen();
      shell.showItemInFolder(form === 'folder' ? join(path, 'index.html') : path);
    },
  };
}

async function askForPlace({ window, project: { root } }: Desk, form: Form): Promise<string | undefined> {
  if (form === 'folder') {
    const { filePaths } = await dialog.showOpenDialog(window, {
      title: 'Choose an empty folder for the game',
      defaultPath: dirname(root),
      properties: ['openDirectory', 'createDirectory'],
    });
    return filePaths[0];
  }
  const extension = form === 'zip' ? 'zip' : 'html';
  const { filePath } = await dialog.showSaveDialog(window, {
    title: 'Choose where the game goes',
    defaultPath: join(dirname(root), `${basename(root)}.${extension}`),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  });
  return filePath && (formOf(filePath) === form ? filePath : `${filePath}.${extension}`);
}
