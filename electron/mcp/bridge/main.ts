import { serveBridge } from './bridge.ts';

await serveBridge();
