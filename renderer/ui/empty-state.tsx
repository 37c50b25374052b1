import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import './empty-state.css';

/** Fills a view that has nothing in it yet. `children` say what to do, and may hold a button that does it. */
export function EmptyState({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="empty-state">
      <Icon />
      <h2>{title}</h2>
      {children}
    </div>
  );
}
