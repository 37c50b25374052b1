import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button as AriaButton, type ButtonProps, Tooltip, TooltipTrigger } from 'react-aria-components';
import './button.css';

type Props = Omit<ButtonProps, 'className' | 'children'> & { className?: string };

export function Button({
  variant = 'plain',
  icon: Icon,
  className = '',
  children,
  ...props
}: Props & { variant?: 'plain' | 'primary' | 'quiet' | 'danger'; icon?: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <AriaButton {...props} className={`button button-${variant} ${className}`}>
      {Icon && <Icon />}
      {children}
    </AriaButton>
  );
}

/** `label` is both the accessible name and the tooltip. */
export function IconButton({
  icon: Icon,
  label,
  className = '',
  ...props
}: Props & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <TooltipTrigger delay={600} closeDelay={0}>
      <AriaButton {...props} aria-label={label} className={`button button-quiet button-icon ${className}`}>
        <Icon />
      </AriaButton>
      <Tooltip className="tooltip" offset={6} placement="bottom">
        {label}
      </Tooltip>
    </TooltipTrigger>
  );
}
