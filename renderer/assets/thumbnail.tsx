import { ImageOff } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { assetUrl } from '../bridge.ts';
import { smallPicture } from './small-pictures.ts';
import { useRevision } from './use-assets.ts';
import './thumbnail.css';

/** Decoration beside a name. `--thumbnail-width` and `--thumbnail-height` give its size. */
export function Thumbnail({ file }: { file: string }): ReactNode {
  const revision = useRevision(file);
  return <Picture key={`${revision} ${file}`} file={file} revision={revision} />;
}

function Picture({ file, revision }: { file: string; revision: number }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isBroken, setBroken] = useState(false);
  const isDrawing = /\.svg$/i.test(file);
  useEffect(() => {
    if (isDrawing) return undefined;
    const wanted = new AbortController();
    smallPicture(file, revision, wanted.signal).then(
      (picture) => {
        if (!picture || !canvas.current) return;
        Object.assign(canvas.current, { width: picture.width, height: picture.height });
        canvas.current.getContext('2d')!.drawImage(picture, 0, 0);
      },
      () => setBroken(true),
    );
    return () => wanted.abort();
  }, [file, revision, isDrawing]);
  if (isBroken) return <ImageOff className="thumbnail" />;
  if (!isDrawing) return <canvas className="thumbnail" ref={canvas} aria-hidden />;
  const address = `${assetUrl(file)}?${revision}`;
  return (
    <img className="thumbnail" src={address} alt="" loading="lazy" draggable={false} onError={() => setBroken(true)} />
  );
}
