import { contextBridge, ipcRenderer } from 'electron';
import type { Wire } from '../../shared/contract/request.ts';

contextBridge.exposeInMainWorld('greenroom', {
  ask: (name, input) => ipcRenderer.invoke('request', name, input),
  listen: (listener) => void ipcRenderer.on('event', (_event, name: string, payload) => listener(name, payload)),
} satisfies Wire);
