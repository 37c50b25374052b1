import { Clapperboard, Image, type LucideIcon, User } from 'lucide-react';
import { type ComponentProps, type KeyboardEvent, type ReactNode, useEffect, useId, useState } from 'react';
import type { Mention } from '../../shared/contract/channel.ts';
import { ask } from '../bridge.ts';
import { report } from '../notices.ts';

const MOST_SHOWN = 8;
const ICONS: Record<Mention['kind'], LucideIcon> = { scene: Clapperboard, character: User, asset: Image };

/** What a popup adds to a message box. `onKeyDown` prevents the default of the keys that it uses. */
export interface Completion {
  field: ComponentProps<'textarea'>;
  onKeyDown: (event: KeyboardEvent) => void;
  popup: ReactNode;
}

/** Offers the story's names while the caret follows an @. The focus never leaves the box. */
export function useMentions(text: string, onPick: (mention: Mention) => void): Completion {
  const id = useId();
  const [caret, setCaret] = useState<{ box: HTMLTextAreaElement; at: number }>();
  const [dismissed, setDismissed] = useState<string>();
  const [found, setFound] = useState<Mention[]>([]);
  const [active, setActive] = useState(0);
  const typed = caret && text !== dismissed ? prefixAt(text, caret.at) : undefined;
  const matches = typed === undefined ? [] : found;

  useEffect(() => {
    if (typed === undefined) return;
    let isCurrent = true;
    ask('findMentions', { prefix: typed }).then((mentions) => {
      if (!isCurrent) return;
      setFound(mentions.slice(0, MOST_SHOWN));
      setActive(0);
    }, report);
    return () => {
      isCurrent = false;
    };
  }, [typed]);

  function pick(mention: Mention | undefined): void {
    if (!mention || !caret || typed === undefined) return;
    caret.box.setSelectionRange(caret.at - typed.length, caret.at);
    // The only way to insert that keeps the box's own undo.
    // oxlint-disable-next-line typescript/no-deprecated
    document.execCommand('insertText', false, `${mention.name} `);
    setFound([]);
    onPick(mention);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (matches.length === 0 || event.shiftKey) return;
    if (event.key === 'ArrowDown') setActive((active + 1) % matches.length);
    else if (event.key === 'ArrowUp') setActive((active + matches.length - 1) % matches.length);
    else if (event.key === 'Enter' || event.key === 'Tab') pick(matches[active]);
    else if (event.key === 'Escape') setDismissed(text);
    else return;
    event.preventDefault();
  }

  const follow = ({ currentTarget: box }: { currentTarget: HTMLTextAreaElement }) =>
    setCaret({ box, at: box.selectionEnd });
  const isOpen = matches.length > 0;
  return {
    onKeyDown,
    field: {
      onSelect: follow,
      onInput: follow,
      onBlur: () => setCaret(undefined),
      'aria-autocomplete': 'list',
      'aria-controls': isOpen ? id : undefined,
      'aria-activedescendant': isOpen ? `${id}-${active}` : undefined,
    },
    popup: isOpen && (
      <div className="mentions" id={id} role="listbox" aria-label="Mentions">
        {matches.map((mention, index) => {
          const Icon = ICONS[mention.kind];
          return (
            <div
              key={index}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === active}
              onMouseMove={() => setActive(index)}
              onMouseDown={(event) => {
                event.preventDefault();
                pick(mention);
              }}
            >
              <Icon />
              <bdi className="truncated">{mention.name}</bdi>{' '}
              <small className="truncated">{mention.kind === 'asset' ? mention.file : mention.kind}</small>
            </div>
          );
        })}
      </div>
    ),
  };
}

/** An @ after a Latin letter or a digit is part of an address. Other scripts may put no space before it. */
function prefixAt(text: string, caret: number): string | undefined {
  return /(?<!\w)@([^\s@]{0,100})$/.exec(text.slice(0, caret))?.[1];
}

/** The mentions whose names still stand in the text. */
export function mentionedIn(text: string, mentions: Mention[] = []): Mention[] {
  return mentions.filter(({ name }) =>
    text
      .split(`@${name}`)
      .slice(1)
      .some((rest) => !/^\w/.test(rest)),
  );
}
