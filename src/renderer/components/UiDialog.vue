<script setup lang="ts">
import { X } from '@lucide/vue'
import {
  DialogContent,
  DialogDescription,
  DialogOverlay,
  DialogPortal,
  DialogRoot,
  DialogTitle,
} from 'reka-ui'
import { scrollToFocus } from './focus'
import UiButton from './UiButton.vue'

const { width = 460 } = defineProps<{
  title: string
  description?: string
  width?: number
  height?: number
  /** It edits the project while it stays open, so Undo and Redo work in it. */
  undoable?: boolean
  /** The text of its main button, which comes with Cancel. It submits the form with the id `form`, if any. */
  action?: string
  form?: string
  danger?: boolean
  blocked?: boolean
}>()
const open = defineModel<boolean>('open', { default: true })
const emit = defineEmits<{ act: []; close: [] }>()

function close(): void {
  open.value = false
  emit('close')
}
</script>

<template>
  <DialogRoot :open @update:open="close">
    <DialogPortal>
      <DialogOverlay class="scrim" />
      <DialogContent
        class="dialog floating"
        :data-undoable="undoable || undefined"
        :style="{ width: `${width}px`, height: height && `${height}px` }"
        v-bind="description ? {} : { 'aria-describedby': undefined }"
      >
        <div class="heading breaks">
          <DialogTitle>{{ title }}</DialogTitle>
          <DialogDescription v-if="description" class="muted">{{ description }}</DialogDescription>
        </div>
        <div class="body stack gap-12" @focusin="scrollToFocus"><slot /></div>
        <div v-if="$slots.footer || action" class="buttons row wrap">
          <slot name="footer" />
          <template v-if="action">
            <UiButton @click="close">Cancel</UiButton>
            <UiButton
              :variant="danger ? 'danger' : 'primary'"
              :type="form ? 'submit' : 'button'"
              :form
              :disabled="blocked"
              @click="emit('act')"
              >{{ action }}</UiButton
            >
          </template>
        </div>
        <UiButton class="close" :icon="X" label="Close" @click="close" />
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style scoped>
.dialog {
  position: fixed;
  inset: 50% auto auto 50%;
  display: flex;
  flex-direction: column;
  max-width: calc(100vw - 32px);
  max-height: calc(100vh - 32px);
  border-radius: 12px;
  background: var(--surface);
  translate: -50% -50%;
}
.heading {
  display: grid;
  gap: 4px;
  padding: 16px 48px 8px 20px;
}
.body {
  flex: 1 1 auto;
  min-height: 0;
  padding: 6px 20px 18px;
  overflow: auto;
  scroll-padding-block: 28px 8px;
}
.buttons {
  justify-content: flex-end;
  padding: 12px 20px;
  border-top: 1px solid var(--border);
}
.close {
  position: absolute;
  top: 12px;
  right: 12px;
}
@media (height < 480px) {
  .dialog {
    max-width: calc(100vw - 12px);
    max-height: calc(100vh - 12px);
  }
  .heading {
    gap: 0;
    padding-block: 10px 4px;
  }
  .buttons {
    padding-block: 6px;
  }
  .close {
    top: 7px;
  }
}
</style>
