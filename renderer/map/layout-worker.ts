import { layOut } from './lay-out.ts';

addEventListener('message', ({ data: sheet }: MessageEvent<string>) => {
  postMessage({ sheet, drawing: layOut(JSON.parse(sheet)) });
});
