import { ImageOff } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { assetUrl } from '../bridge.ts';
import { smallPicture } from './small-pictures.ts';
import { useRevision } from './use-assets.ts';
import './thumbnail.css';

/** Decoration beside a name. `--thumbnail-width` and `--thumbnail-height` give its size. */
export function Thumbnail({ file }: { file: string }): ReactNode {
  const revision = useRevision(file);
  if (/\.svg$/i.test(file))
    return <img className="thumbnail" src={`${assetUrl(file)}?${revision}`} alt="" loading="lazy" draggable={false} />;
  return <Pixels key={`${revision} ${file}`} file={file} revision={revision} />;
}

function Pixels({ file, revision }: { file: string; revision: number }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isBroken, setBroken] = useState(false);
  useEffect(() => {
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
  }, [file, revision]);
  return isBroken ? <ImageOff className="thumbnail" /> : <canvas className="thumbnail" ref={canvas} aria-hidden />;
}
