import { CircleAlert, Info, LoaderCircle, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { dismiss, useNotices } from './notices.ts';
import { useWorkspace } from './store.ts';
import { IconButton } from './ui/index.ts';
import './notice-stack.css';

export function NoticeStack(): ReactNode {
  const notices = useNotices((state) => state.notices);
  const busy = useWorkspace((state) => state.busy);
  return (
    <div className="notices" data-react-aria-top-layer>
      {notices.map((notice) => (
        <div key={notice.text} className="notice" data-tone={notice.tone}>
          {notice.tone === 'problem' ? <CircleAlert /> : <Info />}
          <p role={notice.tone === 'problem' ? 'alert' : 'status'}>{notice.text}</p>
          <IconButton icon={X} label="Dismiss" onPress={() => dismiss(notice)} />
        </div>
      ))}
      {busy && (
        <div className="notice" data-tone="busy">
          <LoaderCircle />
          <p role="status">{busy}</p>
        </div>
      )}
    </div>
  );
}
