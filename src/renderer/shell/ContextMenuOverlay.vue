<script setup lang="ts">
import { ref, watch } from 'vue'
import UiMenu from '../components/UiMenu.vue'
import { useContextMenu } from '../stores/context-menu'

const store = useContextMenu()
const open = ref(false)
watch(
  () => store.menu,
  () => (open.value = true),
)

/** Back to where the menu was asked for, unless the chosen entry has taken the focus elsewhere. */
function restoreFocus(event: Event): void {
  event.preventDefault()
  const opener = store.menu?.opener
  if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus()
}
</script>

<template>
  <UiMenu
    v-if="store.menu"
    :key="`${store.menu.x} ${store.menu.y}`"
    v-model:open="open"
    :entries="store.menu.entries"
    @closed="restoreFocus"
  >
    <button
      class="visually-hidden"
      tabindex="-1"
      aria-label="Context menu"
      :style="{ left: `${store.menu.x}px`, top: `${store.menu.y}px` }"
    />
  </UiMenu>
</template>
