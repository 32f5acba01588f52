import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { MenuEntry } from '../components/types'

export interface Toast {
  readonly id: number
  readonly text: string
  readonly failed: boolean
  readonly action?: MenuEntry
}

const MAX_SHOWN = 4

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export const useToasts = defineStore('toasts', () => {
  const shown = shallowRef<readonly Toast[]>([])
  let lastId = 0

  function add(toast: Omit<Toast, 'id'>): void {
    const others = shown.value.filter(({ text }) => text !== toast.text)
    shown.value = [...others, { ...toast, id: ++lastId }].slice(-MAX_SHOWN)
  }

  return {
    shown,
    say: (text: string, action?: MenuEntry): void => add({ text, failed: false, action }),
    /** Stays until it is dismissed. */
    fail: (error: unknown): void => add({ text: messageOf(error), failed: true }),
    /** What a toast offers to do is meant for the project that it was about. */
    withdrawOffers(): void {
      shown.value = shown.value.filter(({ action }) => !action)
    },
    dismiss(id: number): void {
      shown.value = shown.value.filter((toast) => toast.id !== id)
    },
  }
})
