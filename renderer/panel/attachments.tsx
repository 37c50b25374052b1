import { AudioLines, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Attachment } from '../../shared/contract/channel.ts';
import { ask } from '../bridge.ts';
import { IconButton } from '../ui/index.ts';

const THUMBNAIL_PX = 64;

interface Props {
  attachments: Attachment[] | undefined;
  onRemove?: (attachment: Attachment) => void;
}

export function Attachments({ attachments, onRemove }: Props): ReactNode {
  if (!attachments?.length) return null;
  return (
    <ul className="attachments" aria-label="Attachments">
      {attachments.map((attachment) => (
        <li key={attachment.id} title={attachment.name}>
          {attachment.mimeType.startsWith('image/') ? <Thumbnail id={attachment.id} /> : <AudioLines />}
          <bdi className="truncated">{attachment.name}</bdi>
          {onRemove && <IconButton icon={X} label="Remove attachment" onPress={() => onRemove(attachment)} />}
        </li>
      ))}
    </ul>
  );
}

/** Drawn small, so that the window keeps none of the picture's bytes. */
function Thumbnail({ id }: { id: string }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    async function draw(): Promise<void> {
      const bytes = (await ask('attachmentBytes', { id })) as Uint8Array<ArrayBuffer>;
      const bitmap = await createImageBitmap(new Blob([bytes]), { resizeHeight: THUMBNAIL_PX, resizeQuality: 'high' });
      canvas.current?.getContext('2d')?.drawImage(bitmap, (THUMBNAIL_PX - bitmap.width) / 2, 0);
      bitmap.close();
    }
    // A picture that cannot be drawn still shows its name.
    draw().catch(() => {});
  }, [id]);
  return <canvas ref={canvas} width={THUMBNAIL_PX} height={THUMBNAIL_PX} aria-hidden />;
}
