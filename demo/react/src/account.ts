import {create} from 'zustand';

export const useAccount = create<{name: string; rename(name: string): void}>((set) => ({
  name: 'Guest',
  rename: (name) => set({name}),
}));
