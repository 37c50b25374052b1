import { type ReactNode, useEffect, useState } from 'react';
import { kindOf } from '../../shared/project/paths.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';

interface Props {
  file: string;
  caption: string;
}

export function isPicture(file: string): boolean {
  return kindOf(file) === 'background' || kindOf(file) === 'sprite';
}

export function AssetPreview({ file, caption, url }: Props & { url: string }): ReactNode {
  return (
    <figure>
      <figcaption>{caption}</figcaption>
      {isPicture(file) ? <img src={url} alt={file} /> : <audio src={url} aria-label={file} controls preload="none" />}
    </figure>
  );
}

export function PastPicture({ file, caption, hash }: Props & { hash: string }): ReactNode {
  const [url, setUrl] = useState<string>();
  useEffect(() => void ask('pastPicture', { file, hash }).then(setUrl, report), [file, hash]);
  return url && <AssetPreview file={file} caption={caption} url={url} />;
}

export function IncomingAsset({ file, caption, approval }: Props & { approval: number }): ReactNode {
  const [url, setUrl] = useState<string>();
  useEffect(() => void ask('incomingAsset', { approval, file }).then(setUrl, report), [approval, file]);
  return url && <AssetPreview file={file} caption={caption} url={url} />;
}
