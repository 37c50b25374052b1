import { create } from 'zustand';

export const usePaletteIsOpen = create(() => false);
