<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import UiMenu from '../components/UiMenu.vue'
import { useContextMenu } from '../stores/context-menu'

const store = useContextMenu()
const open = ref(false)
watch(
  () => store.menu,
  () => (open.value = true),
)

function focusOpener(): void {
  const opener = store.menu?.opener
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true })
}

/** An entry runs from where the menu was asked for, so that a dialog that it opens gives the focus back there. */
const entries = computed(() =>
  (store.menu?.entries ?? []).map((entry) => ({
    ...entry,
    run(): unknown {
      focusOpener()
      return entry.run()
    },
  })),
)

/** Unless the chosen entry has taken the focus elsewhere. */
function restoreFocus(event: Event): void {
  event.preventDefault()
  const { activeElement, body } = document
  if (activeElement === body || activeElement?.closest('[role=menu]')) focusOpener()
}
</script>

<template>
  <UiMenu
    v-if="store.menu"
    :key="`${store.menu.x} ${store.menu.y}`"
    v-model:open="open"
    :entries
    @closed="restoreFocus"
  >
    <button
      class="visually-hidden"
      tabindex="-1"
      aria-label="Context menu"
      aria-hidden="true"
      :style="{ left: `${store.menu.x}px`, top: `${store.menu.y}px` }"
    />
  </UiMenu>
</template>
