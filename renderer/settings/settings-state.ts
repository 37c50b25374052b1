import { create } from 'zustand';

export const useSettingsAreOpen = create(() => false);

export function openSettings(): void {
  useSettingsAreOpen.setState(true);
}
