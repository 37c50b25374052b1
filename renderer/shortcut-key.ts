const IS_MAC = navigator.platform.startsWith('Mac');

/** The key that shortcuts are held with. On macOS, Control belongs to the system's own keys for editing text. */
export const SHORTCUT_KEY = IS_MAC
  ? ({ name: '⌘', held: 'metaKey' } as const)
  : ({ name: 'Ctrl', held: 'ctrlKey' } as const);
