export { addAssets } from './add-assets.ts';
export { PlayButton } from './play-button.tsx';
export { Thumbnail } from './thumbnail.tsx';
export { useAssets } from './use-assets.ts';
